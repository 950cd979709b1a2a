"""Parsing by hand, with a cap against overflow. Check the form first. Build the value digit by
digit, and hold it at a cap just outside the range: more digits could never bring it back.

O(L) time and memory for an entry of L characters.
"""

from typing import NamedTuple, Union

CAP = 2**31 + 1  # Out of range with either sign.


class Amount(NamedTuple):
    """The entry is well formed, and its value fits."""

    pence: int


class Overflow(NamedTuple):
    """The entry is well formed, but its value does not fit."""


class Unreadable(NamedTuple):
    """The entry is not well formed."""


# The result for one entry.
Reading = Union["Amount", "Overflow", "Unreadable"]


def read(entry: str) -> Reading:
    """Returns the reading of one entry."""
    negative = entry[0] == "-"
    unsigned = entry[1:] if entry[0] in "+-" else entry
    pounds, point, decimals = unsigned.partition(".")
    if not pounds.isdigit():  # An empty string fails this test too.
        return Unreadable()
    if point and not (decimals.isdigit() and len(decimals) <= 2):
        return Unreadable()

    size = 0
    for digit in pounds + decimals.ljust(2, "0"):
        size = min(CAP, 10 * size + ord(digit) - ord("0"))
    pence = -size if negative else size
    return Amount(pence) if -(2**31) <= pence < 2**31 else Overflow()


def solve(entries: list[str]) -> list[Reading]:
    """Returns the result for each entry, in order."""
    return [read(entry) for entry in entries]
