"""A Fenwick tree (binary indexed tree). Node i holds the sum of the `i & -i` stalls that end at
stall i - 1. A prefix is made of O(log n) nodes, and a stall is in O(log n) nodes. A range is the
difference of two prefixes.

O(n log n) time to build, and O(log n) for each call; O(n) memory.
"""


class Market:
    """A street market with a row of stalls, which count from 0."""

    def __init__(self, profits: list[int]) -> None:
        self.profits = [0] * len(profits)
        # Nodes count from 1.
        self.tree = [0] * (len(profits) + 1)
        for stall, profit in enumerate(profits):
            self.update(stall, profit)

    def update(self, stall: int, profit: int) -> None:
        """Replaces the profit of `stall` with `profit`."""
        delta = profit - self.profits[stall]
        self.profits[stall] = profit
        node = stall + 1
        while node < len(self.tree):
            self.tree[node] += delta
            node += node & -node

    def total(self, left: int, right: int) -> int:
        """The sum of the profits of the stalls from `left` to `right`, with both included."""
        return self._prefix_sum(right + 1) - self._prefix_sum(left)

    def _prefix_sum(self, count: int) -> int:
        """The sum of the profits of the first `count` stalls."""
        total = 0
        node = count
        while node > 0:
            total += self.tree[node]
            node -= node & -node
        return total
