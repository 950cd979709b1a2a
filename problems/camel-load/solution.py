"""Of the bales chosen so far only the total weight limits what can follow. So keep the best price
for every amount of room, and let each bale in turn improve on it. This is dynamic programming for
the 0/1 knapsack.

O(n c) time and O(c) memory, for a capacity of c.
"""

from typing import NamedTuple


class Bale(NamedTuple):
    """A bale, which goes whole or not at all."""

    weight: int
    price: int


def solve(bales: list[Bale], capacity: int) -> int:
    """Returns the greatest total price of bales that the camel can carry together."""
    # `best[room]` is the most that the bales so far can fetch, within a weight of `room`.
    best = [0] * (capacity + 1)
    for weight, price in bales:
        # Going downwards reads only entries that do not yet hold this bale.
        for room in range(capacity, weight - 1, -1):
            best[room] = max(best[room], best[room - weight] + price)
    return best[capacity]
