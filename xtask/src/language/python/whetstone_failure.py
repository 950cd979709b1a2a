"""Prints an uncaught exception, quoting the text that ran and none of the launcher's frames."""

import linecache
import os
import sys
import traceback
from collections import deque
from types import TracebackType

# Python itself shows this many frames.
MOST_FRAMES = 1000


def show(error: BaseException, texts: "dict[str, bytes]", stage: str) -> None:
    for path, text in texts.items():
        lines = [line.decode(errors="replace") for line in text.splitlines(keepends=True)]
        # linecache never checks an entry with no time against the disk.
        linecache.cache[path] = (len(text), None, lines, path)

    entries: deque[TracebackType] = deque(maxlen=MOST_FRAMES)
    entry = error.__traceback__
    while entry:
        entries.append(entry)
        entry = entry.tb_next
    shown = None
    for entry in reversed(entries):
        if not entry.tb_frame.f_code.co_filename.startswith(stage):
            shown = TracebackType(shown, entry.tb_frame, entry.tb_lasti, entry.tb_lineno)

    traceback.print_exception(type(error), error, shown, limit=-MOST_FRAMES)
    for stream in (sys.stderr, sys.stdout):
        if not stream.closed:
            stream.flush()
    if isinstance(error, RecursionError):
        # Freeing a million frames could take the program past its time limit.
        os._exit(1)
