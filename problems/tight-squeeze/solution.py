"""The bottleneck path, in two passes. Dijkstra's algorithm with a max-heap finds the greatest
width, as a route never widens when it grows. Then breadth-first search, over just the passages that
are wide enough, finds the fewest. One pass cannot do both: the best route may reach a chamber by a
shorter way than the widest.

O(n + m log m) time and O(n + m) memory.
"""

from __future__ import annotations

import heapq
from collections import deque
from typing import NamedTuple


class Passage(NamedTuple):
    """A two-way passage between two different chambers."""

    a: int
    b: int
    width: int


class Haul(NamedTuple):
    """The best that the explorers can do."""

    # The width of the widest crate that can get to the camp.
    width: int
    # The fewest passages on a route that this crate fits.
    passages: int


def solve(chambers: int, passages: list[Passage]) -> Haul | None:
    """Gets the number of chambers, which are counted from 0, and the passages.
    Returns the width of the widest crate that can go from chamber 0 to the last chamber, and the
    fewest passages that it needs, or `None` if there is no route.
    """
    exits: list[list[tuple[int, int]]] = [[] for _ in range(chambers)]
    for a, b, width in passages:
        exits[a].append((b, width))
        exits[b].append((a, width))
    camp = chambers - 1

    widest = [0] * chambers  # The widest crate known to reach each chamber.
    widest[0] = 10**9
    heap = [(-widest[0], 0)]  # Widths are negated, as heapq pops the least.
    while heap:
        negated, chamber = heapq.heappop(heap)
        if -negated < widest[chamber]:  # A stale entry.
            continue
        for neighbour, width in exits[chamber]:
            crate = min(widest[chamber], width)
            if crate > widest[neighbour]:
                widest[neighbour] = crate
                heapq.heappush(heap, (-crate, neighbour))
    if widest[camp] == 0:
        return None

    steps = {0: 0}
    queue = deque([0])
    while queue:
        chamber = queue.popleft()
        for neighbour, width in exits[chamber]:
            if width >= widest[camp] and neighbour not in steps:
                steps[neighbour] = steps[chamber] + 1
                queue.append(neighbour)
    return Haul(widest[camp], steps[camp])
