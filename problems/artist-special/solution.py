"""Sliding window that never shrinks. A run can be a special if its length, less the count of its
commonest artist, is within the budget. Only a longer run matters. Once the budget is used up, a
longer run needs a record count, so the record never has to be lowered.

O(n) time and memory.
"""

from collections import Counter
from typing import NamedTuple


class Special(NamedTuple):
    """A run of consecutive slots. `start` is the first of them, counted from 0."""

    start: int
    length: int


def solve(artists: list[int], budget: int) -> Special:
    """Returns the longest special, and of several the one that starts first."""
    counts: Counter[int] = Counter()
    record = 0  # The highest count that any window has had.
    start = 0
    best = Special(0, 0)
    for end, artist in enumerate(artists):
        counts[artist] += 1
        record = max(record, counts[artist])
        length = end - start + 1
        if length <= record + budget:
            best = Special(start, length)
        else:
            counts[artists[start]] -= 1
            start += 1
    return best
