"""0-1 BFS from home, with every flight reversed. A free flight goes on the front of a deque and a
paid one on the back, so masts come off in order of casks, as in Dijkstra's algorithm.

O(n + m) time and memory.
"""

from __future__ import annotations

from collections import deque
from typing import NamedTuple


class Lane(NamedTuple):
    """A lane between two masts. Its wind blows from `from_` to `to`."""

    from_: int
    to: int


def solve(masts: int, lanes: list[Lane]) -> list[int | None]:
    """Gets the number of masts and the lanes. Masts are counted from 0, and mast 0
    is home.
    Returns the fewest casks to get home from each mast, or `None` for one with
    no way home.
    """
    arrivals: list[list[tuple[int, int]]] = [[] for _ in range(masts)]  # (origin, casks burnt)
    for from_, to in lanes:
        arrivals[to].append((from_, 0))
        arrivals[from_].append((to, 1))

    fewest: list[int | None] = [None] * masts
    fewest[0] = 0
    queue = deque([(0, 0)])  # (mast, casks from there to home)
    while queue:
        mast, casks = queue.popleft()
        if casks != fewest[mast]:  # A cheaper way was found since.
            continue
        for origin, cost in arrivals[mast]:
            total, known = casks + cost, fewest[origin]
            if known is None or total < known:
                fewest[origin] = total
                if cost == 0:
                    queue.appendleft((origin, total))
                else:
                    queue.append((origin, total))
    return fewest
