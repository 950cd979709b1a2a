"""Lets `breakpoint()` open pdb, which takes its commands from the true standard input."""

import bdb
import os
import pdb  # noqa: T100
import sys
from types import FrameType, TracebackType
from typing import Any

STAGE = os.path.dirname(__file__)
COMMANDS = os.fdopen(os.dup(0))


def is_ours(frame: FrameType) -> bool:
    return frame.f_code.co_filename.startswith(STAGE)


class Debugger(pdb.Pdb):
    """Neither shows the launcher's and the driver's frames, nor stops in them."""

    has_own_input = False

    def __init__(self, *arguments: Any, **options: Any) -> None:
        if self.has_own_input:
            options.update(stdin=COMMANDS, stdout=sys.stdout)
        super().__init__(*arguments, **options)

    def stop_here(self, frame: FrameType) -> bool:
        # After the user's code has returned, code that the driver calls is not the user's.
        caller: FrameType | None = frame
        while caller and not is_ours(caller):
            if caller.f_globals.get("__name__") in ("__main__", "whetstone_attempt"):
                return super().stop_here(frame)
            caller = caller.f_back
        return False

    def get_stack(
        self, f: "FrameType | None", t: "TracebackType | None"
    ) -> "tuple[list[tuple[FrameType, int]], int]":
        stack, current = super().get_stack(f, t)
        hidden = sum(is_ours(frame) for frame, _ in stack[: current + 1])
        shown = [entry for entry in stack if not is_ours(entry[0])]
        return (shown, max(current - hidden, 0)) if shown else (stack, current)

    def do_quit(self, arg: str) -> bool:
        """Leaves at once, where pdb would raise an exception in the user's code."""
        sys.stdout.flush()
        os._exit(1 if hasattr(sys, "last_value") else 0)

    do_q = do_exit = do_EOF = do_quit


def install(input_path: str) -> None:
    """A whole program finds the file at `input_path` as its standard input."""
    if input_path:
        with open(input_path, "rb") as file:
            os.dup2(file.fileno(), 0)
        # The old `sys.stdin` remembers what kind of file it had.
        sys.stdin = open(0, encoding="utf-8", closefd=False)  # noqa: SIM115
        Debugger.has_own_input = True
    vars(pdb)["Pdb"] = Debugger
    sys.breakpointhook = pdb.set_trace
    show_failure = sys.excepthook

    def fail(kind: "type[BaseException]", error: BaseException, trace: Any) -> None:
        show_failure(kind, error, trace)
        if COMMANDS.isatty() and not isinstance(error, bdb.BdbQuit):
            print("The debugger is at the crash: `p NAME` prints a value, and `q` leaves.")
            pdb.post_mortem(trace)

    sys.excepthook = fail
