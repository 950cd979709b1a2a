"""Union-find. Towns that a boat can travel between form one set, and the ports start as one.
A proposal is refused exactly when its towns share a root already: it would close a cycle.

O(n + (p + m) * alpha(n)) time, which is nearly linear, and O(n) memory.
"""

from typing import NamedTuple


class Canal(NamedTuple):
    """A proposed canal between two different towns."""

    a: int
    b: int


def solve(towns: int, ports: list[int], proposals: list[Canal]) -> list[int]:
    """Gets the number of towns, the towns that are ports, and the proposals in
    order.
    Returns the indices of the refused proposals, in increasing order. All
    indices start at 0.
    """
    parent = list(range(towns))
    size = [1] * towns

    def find(town: int) -> int:
        while parent[town] != town:
            parent[town] = parent[parent[town]]  # Path halving.
            town = parent[town]
        return town

    def union(a: int, b: int) -> bool:
        """Joins the sets of two towns, and returns whether they were apart."""
        a, b = find(a), find(b)
        if a == b:
            return False
        if size[a] < size[b]:
            a, b = b, a
        parent[b] = a
        size[a] += size[b]
        return True

    for port in ports[1:]:
        union(ports[0], port)
    refused = []
    for number, (a, b) in enumerate(proposals):
        if not union(a, b):
            refused.append(number)
    return refused
