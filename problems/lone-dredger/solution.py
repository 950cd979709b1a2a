"""An Euler path, by Hierholzer's algorithm. Always take the unused canal to the least junction.
A junction where the walk is stuck must end what is left of the route, so write the route backwards
while retreating, and the loops that were missed fall into place.

O(n + m log m) time and O(n + m) memory.
"""

from __future__ import annotations

from typing import NamedTuple


class Canal(NamedTuple):
    """A two-way canal. Its ends may be the same junction."""

    a: int
    b: int


def solve(junctions: int, canals: list[Canal]) -> list[int] | None:
    """Gets the number of junctions, which are counted from 0, and at least one
    canal.
    Returns the junctions of the smallest route along every canal once, or `None` if
    there is none.
    """
    exits: list[list[tuple[int, int]]] = [[] for _ in range(junctions)]
    for number, (a, b) in enumerate(canals):
        exits[a].append((b, number))
        exits[b].append((a, number))
    for choices in exits:
        choices.sort(reverse=True)  # The least junction is popped first.

    odd = [junction for junction in range(junctions) if len(exits[junction]) % 2 == 1]
    if len(odd) > 2:
        return None
    start = odd[0] if odd else min(min(canal) for canal in canals)

    used = [False] * len(canals)
    stack = [start]
    route = []
    while stack:
        choices = exits[stack[-1]]
        if not choices:
            route.append(stack.pop())
            continue
        neighbour, number = choices.pop()
        if not used[number]:
            used[number] = True
            stack.append(neighbour)
    if len(route) != len(canals) + 1:  # Some canals are cut off from the start.
        return None
    return route[::-1]
