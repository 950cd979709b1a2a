"""Bracket matching. The box opened last is the first to be closed, so the open boxes form a stack.
Keep the lid that each one needs, and a lid in the log must equal the top.

O(n) time and memory.
"""

from typing import NamedTuple, Union


class Wrong(NamedTuple):
    """The first wrong lid is at this index, counted from 0."""

    # The name hides a tuple's `index` method, which mypy would object to.
    index: int  # type: ignore[assignment]


class Open(NamedTuple):
    """No lid is wrong, but one or more boxes are still open."""

    boxes: int


class Packed(NamedTuple):
    """No lid is wrong, and every box is closed."""


# What the check of one log finds.
Finding = Union[Wrong, Open, Packed]

LID_OF = {"(": ")", "[": "]", "{": "}"}


def solve(log: str) -> Finding:
    """Returns what the check of one log finds."""
    lids_needed = []
    for index, mark in enumerate(log):
        if mark in LID_OF:
            lids_needed.append(LID_OF[mark])
        elif lids_needed and lids_needed[-1] == mark:
            lids_needed.pop()
        else:
            return Wrong(index)
    return Open(len(lids_needed)) if lids_needed else Packed()
