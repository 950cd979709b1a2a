"""Bellman-Ford, stopped after k rounds. Round d finds the least cost of reaching each oasis in at
most d days. It reads only the round before, so that no journey gains two roads in one day.

O(k * (n + m)) time and O(n) memory.
"""

from __future__ import annotations

import math
from typing import NamedTuple


class Trail(NamedTuple):
    """A one-way road between two oases, which takes a day."""

    from_: int
    to: int
    # Below 0 if the road makes a profit.
    cost: int


def solve(oases: int, trails: list[Trail], days: int) -> int | None:
    """Gets the number of oases, which are counted from 0, the roads, and the days
    allowed.
    Returns the least cost from oasis 0 to the last oasis, or `None` if no
    journey is in time.
    """
    best = [math.inf] * oases  # Unlike a large integer, infinity stays so when a cost is added.
    best[0] = 0
    for _ in range(days):
        tomorrow = best.copy()  # The copy keeps the journeys that took fewer days.
        for from_, to, cost in trails:
            tomorrow[to] = min(tomorrow[to], best[from_] + cost)
        best = tomorrow
    return None if best[-1] == math.inf else int(best[-1])
