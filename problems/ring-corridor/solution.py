"""A difference array. The load changes only where a box is loaded or unloaded, so record the
changes and take their prefix sums. A box that wraps round is already on the cart when the round
starts.

O(n + m) time and O(n) memory.
"""

from itertools import accumulate
from typing import NamedTuple


class Order(NamedTuple):
    """A box that is loaded at office `pickup` on every round, and unloaded when the
    cart next reaches office `dropoff`. Offices count from 0.
    """

    pickup: int
    dropoff: int
    weight: int


def solve(offices: int, orders: list[Order]) -> list[int]:
    """Returns the weight on the cart as it leaves each office."""
    change = [0] * offices
    for pickup, dropoff, weight in orders:
        change[pickup] += weight
        change[dropoff] -= weight
        if dropoff < pickup:
            change[0] += weight  # Still on the cart from the round before.
    return list(accumulate(change))
