"""Runs a whole program as `__main__`, with none of our own names left in the module."""

import os
import sys

# A child that multiprocessing spawns starts with its parent's path.
sys.path.insert(0, os.path.dirname(__file__))
del os, sys
globals()["__doc__"] = None
__import__("whetstone_launcher").run(globals())
