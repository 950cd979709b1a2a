"""A turbine is as good as a cable to a mainland that has power. So the answer is a minimum spanning
tree of the islands and the mainland: from the cheapest cable up, lay each that joins two separate
groups (Kruskal's algorithm, with a union-find).

O((n + m) log (n + m)) time, O(n + m) memory.
"""

from typing import NamedTuple


class Cable(NamedTuple):
    """A cable for sale, between islands `a` and `b`. Islands are counted from 0."""

    a: int
    b: int
    price: int


def solve(turbines: list[int], cables: list[Cable]) -> int:
    """Gets the price of a turbine on each island, and the cables for sale.
    Returns the least total price that gives every island power.
    """
    mainland = len(turbines)
    offers = cables + [Cable(island, mainland, price) for island, price in enumerate(turbines)]
    offers.sort(key=lambda cable: cable.price)

    groups = Groups(mainland + 1)
    total = 0
    for a, b, price in offers:
        if groups.join(a, b):
            total += price
    return total


class Groups:
    """A union-find: each group is a tree, and its root stands for it."""

    def __init__(self, count: int) -> None:
        self.parent = list(range(count))
        # Up to date for roots only.
        self.size = [1] * count

    def root(self, island: int) -> int:
        parent = self.parent
        while parent[island] != island:
            # Point at the grandparent, so that the next search is half as long.
            parent[island] = parent[parent[island]]
            island = parent[island]
        return island

    def join(self, a: int, b: int) -> bool:
        """Joins the groups of `a` and `b`. False if they were one already."""
        small, large = self.root(a), self.root(b)
        if small == large:
            return False
        # The smaller goes under the larger, so that no tree is deeper than log n.
        if self.size[small] > self.size[large]:
            small, large = large, small
        self.parent[small] = large
        self.size[large] += self.size[small]
        return True
