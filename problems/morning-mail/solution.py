"""Mail that is early can always wait, so only the earliest time on each island matters. That is all
that Dijkstra's algorithm needs: settle the islands in the order in which mail gets there.

O(n + m log m) time, O(n + m) memory.
"""

from __future__ import annotations

from heapq import heappop, heappush
from typing import NamedTuple


class Route(NamedTuple):
    """A one-way ferry route. Islands are counted from 0."""

    from_: int
    to: int
    # A ferry leaves at every multiple of this, 0 included.
    period: int
    # The minutes from leaving to arriving.
    crossing: int


def solve(islands: int, routes: list[Route]) -> list[int | None]:
    """Gets the number of islands and the routes.
    Islands are counted from 0, and the mail starts on island 0.
    Returns each island's earliest minute, or `None` for one whose mail never
    arrives.
    """
    routes_from: list[list[Route]] = [[] for _ in range(islands)]
    for route in routes:
        routes_from[route.from_].append(route)

    earliest: list[int | None] = [None] * islands
    earliest[0] = 0
    arrivals = [(0, 0)]
    while arrivals:
        now, island = heappop(arrivals)
        # An entry stays in the heap when a better one is found. Its routes were tried already.
        if now != earliest[island]:
            continue
        for _, to, period, crossing in routes_from[island]:
            departure = (now + period - 1) // period * period
            arrival = departure + crossing
            known = earliest[to]
            if known is None or arrival < known:
                earliest[to] = arrival
                heappush(arrivals, (arrival, to))
    return earliest
