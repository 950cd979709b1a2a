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
    print_hint(error, entries[-1].tb_frame.f_globals if entries else {})
    for stream in (sys.stderr, sys.stdout):
        if not stream.closed:
            stream.flush()
    if isinstance(error, RecursionError):
        # Freeing a million frames could take the program past its time limit.
        os._exit(1)


def print_hint(error: BaseException, names: "dict[str, object]") -> None:
    text = str(error) if isinstance(error, (AttributeError, TypeError)) else ""
    tuples = [name for name, kind in names.items() if hasattr(kind, "_replace")]
    is_item = any(text == f"'{name}' object does not support item assignment" for name in tuples)
    if is_item or (tuples and text.startswith("can't set attribute")):
        hint = "A named tuple cannot be changed; make a new one, as with `old._replace(field=1)`."
        print(hint, file=sys.stderr)
    if isinstance(error, ModuleNotFoundError) and (error.name or "").isidentifier():
        python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
        print(
            f"If that is a package, install it: {python} -m pip install {error.name}",
            file=sys.stderr,
        )
