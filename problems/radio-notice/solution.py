"""Greedy, by earliest end. The listener who leaves first needs a reading by their last minute,
and reading at that very minute reaches everyone whom an earlier reading would.

O(n log n) time and O(n) memory.
"""

from typing import NamedTuple


class Listener(NamedTuple):
    """The minutes for which a listener is listening, with both ends included."""

    first: int
    last: int


def solve(listeners: list[Listener]) -> list[int]:
    """Returns the minutes of the fewest readings, each as late as it can be."""
    readings: list[int] = []
    for first, last in sorted(listeners, key=lambda listener: listener.last):
        if not readings or readings[-1] < first:
            readings.append(last)
    return readings
