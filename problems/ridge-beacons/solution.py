"""Greedy, by the furthest reach. The beacons within some number of flashes form a prefix of the
ridge, so a breadth-first search needs only the end of each level.

O(n) time, O(1) extra memory.
"""

from __future__ import annotations


def solve(ranges: list[int]) -> int | None:
    """Returns the fewest flashes to the last beacon, or `None` if there is no way."""
    flashes = 0
    reached = 0  # The last beacon within `flashes` flashes.
    furthest = 0  # The last beacon within one more.
    for beacon, reach in enumerate(ranges):
        if beacon > furthest:
            return None
        if beacon > reached:
            flashes += 1
            reached = furthest
        furthest = max(furthest, beacon + reach)
    return flashes
