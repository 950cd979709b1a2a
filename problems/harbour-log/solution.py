"""Prefix xor of bitmasks. One bit for each boat says whether it has passed an odd number of times
so far. Two such masks differ in just the boats that changed sides in between.

O(n + q) time, O(n) memory.
"""

from string import ascii_lowercase
from typing import NamedTuple


class Range(NamedTuple):
    """From `start` up to, but not including, `end`."""

    start: int
    end: int


def solve(log: str, questions: list[Range]) -> list[int]:
    """Gets the log, of the letters a to z, and each question as a range of indices
    into it, counted from 0 and with its end left out. Returns the number of
    boats for each question.
    """
    bit_of = {boat: 1 << index for index, boat in enumerate(ascii_lowercase)}
    # sides[i] is the mask after the first i letters.
    sides = [0]
    for boat in log:
        sides.append(sides[-1] ^ bit_of[boat])
    # From Python 3.10, `bit_count()` counts the ones too.
    return [bin(sides[start] ^ sides[end]).count("1") for start, end in questions]
