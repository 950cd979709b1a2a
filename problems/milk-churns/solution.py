"""Dynamic programming, fewest coins (unbounded knapsack). The fewest churns for a total are one
more than the fewest for that total less some size. The smallest size alone reaches a total within
one churn of the order, so the table need go no further.

O(n * (m + s)) time and O(m + s) memory, where s is the smallest size.
"""

from typing import NamedTuple


class Delivery(NamedTuple):
    """What the farm sends."""

    # The least total that full churns can make, and that is at least the order.
    litres: int
    # The fewest churns that hold exactly that total.
    churns: int


def solve(sizes: list[int], order: int) -> Delivery:
    """Returns the litres to send, and the fewest churns that hold them."""
    fewest = {0: 0}  # The fewest churns for each total that can be made.
    total = 0
    while total < order or total not in fewest:
        total += 1
        options = [fewest[total - size] for size in sizes if total - size in fewest]
        if options:
            fewest[total] = 1 + min(options)
    return Delivery(total, fewest[total])
