"""Find the centre of a tree by removing its leaves, one layer at a time, as in a topological sort.
Each layer takes one day off the slowest letter of every village that stays, so the best villages
stay the same. They are the last one or two.

O(n) time; O(n) memory.
"""

from typing import NamedTuple


class Road(NamedTuple):
    """A two-way road between the villages `a` and `b`, which are counted from 0."""

    a: int
    b: int


def solve(villages: int, roads: list[Road]) -> list[int]:
    """Gets the number of villages, and the roads.
    Returns all the best villages for the post office, in increasing order.
    """
    neighbours: list[list[int]] = [[] for _ in range(villages)]
    for a, b in roads:
        neighbours[a].append(b)
        neighbours[b].append(a)
    degree = [len(near) for near in neighbours]

    # A tree of one node has degree 0.
    leaves = [node for node in range(villages) if degree[node] <= 1]
    remaining = villages
    while remaining > 2:
        remaining -= len(leaves)
        next_leaves = []
        for leaf in leaves:
            for neighbour in neighbours[leaf]:
                degree[neighbour] -= 1
                if degree[neighbour] == 1:
                    next_leaves.append(neighbour)
        leaves = next_leaves
    return sorted(leaves)
