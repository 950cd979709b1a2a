"""Greedy restart on a circular array. A walker who runs dry on some leg passed every camp before it
with at least an empty bottle, so a start at any of those does no better. Restart after that leg.

O(n) time, for fewer than two laps, and O(1) memory.
"""

from __future__ import annotations

from typing import NamedTuple


class Camp(NamedTuple):
    """A camp, and the walk from it to the next camp."""

    # The most water that she can take here.
    supply: int
    # The water used on the way to the next camp.
    need: int


def solve(camps: list[Camp], capacity: int) -> int | None:
    """Returns the smallest index from which she can walk the circle, or `None`."""
    count = len(camps)
    start = water = 0
    position = 0  # It counts on into a second lap.
    while start < count:
        camp = camps[position % count]
        water = min(capacity, water + camp.supply) - camp.need
        position += 1
        if water < 0:
            start, water = position, 0
        elif position == start + count:
            return start
    return None
