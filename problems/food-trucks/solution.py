"""Greedy interval scheduling: sort by end. The truck that ends first leaves the most room for the
others, so it is always safe to keep it. Then keep each truck that starts where the last kept one
ends, or later.

O(n log n) time; O(n) memory.
"""

from typing import NamedTuple

# No position is further than this from the town hall.
FURTHEST = 2000000000


class Truck(NamedTuple):
    """The part of the street that a truck needs. `start` is less than `end`."""

    start: int
    end: int


def solve(trucks: list[Truck]) -> int:
    """Gets the trucks, in no particular order.
    Returns the fewest trucks to send away, so that no two of the others overlap.
    """
    removed = 0
    last_end = -FURTHEST
    for start, end in sorted(trucks, key=lambda truck: truck.end):
        if start >= last_end:
            last_end = end
        else:
            removed += 1
    return removed
