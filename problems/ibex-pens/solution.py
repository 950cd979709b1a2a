"""Two-colouring by breadth-first search. One animal's pen fixes the pens of its whole connected
component, so each component has just two sides, and its smaller side is the one to move. A pair of
rivals on one side means an odd cycle: the graph is not bipartite.

O(n + m) time and memory.
"""

from __future__ import annotations

from collections import deque
from typing import NamedTuple


class Rivals(NamedTuple):
    """Two different animals that must not share a pen."""

    a: int
    b: int


def solve(animals: int, rivals: list[Rivals]) -> int | None:
    """Gets the number of animals, which are counted from 0, and the pairs of
    rivals.
    Returns the fewest to move to the new pen, or `None` if two pens cannot part
    all the rivals.
    """
    neighbours: list[list[int]] = [[] for _ in range(animals)]
    for a, b in rivals:
        neighbours[a].append(b)
        neighbours[b].append(a)

    side = [-1] * animals  # 0 or 1, once the animal has been reached.
    moved = 0
    for start in range(animals):
        if side[start] != -1:
            continue
        side[start] = 0
        sizes = [0, 0]
        queue = deque([start])
        while queue:
            animal = queue.popleft()
            sizes[side[animal]] += 1
            for rival in neighbours[animal]:
                if side[rival] == -1:
                    side[rival] = 1 - side[animal]
                    queue.append(rival)
                elif side[rival] == side[animal]:
                    return None
        moved += min(sizes)
    return moved
