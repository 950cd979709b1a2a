"""Depth-first search with a hash map from each node to its copy. Store a copy before visiting the
neighbours, so that a cycle finds it and stops.

O(n + m) expected time; O(n + m) space.
"""

from __future__ import annotations


class Node:
    """A node of a graph."""

    def __init__(self, val: int = 0, neighbors: list[Node] | None = None) -> None:
        self.val = val
        self.neighbors = [] if neighbors is None else neighbors


def solve(station: Node | None) -> Node | None:
    """Gets station 1 of the map, or `None` if the map is empty.
    Returns station 1 of a deep copy, or `None` if the map is empty.
    """
    copies: dict[Node, Node] = {}

    def copy_of(node: Node) -> Node:
        if node in copies:
            return copies[node]
        copy = Node(node.val)
        copies[node] = copy
        for neighbor in node.neighbors:
            copy.neighbors.append(copy_of(neighbor))
        return copy

    return None if station is None else copy_of(station)
