"""Look up the complement in a hash map. An item goes with only one price: what it leaves of the
voucher. Remember where each price first came up, and one lookup replaces a search of the shelf.

O(n) expected time; O(n) memory.
"""

from __future__ import annotations

from typing import NamedTuple


class Pair(NamedTuple):
    """Two items, by their indices on the shelf, counted from 0."""

    earlier: int
    later: int


def solve(prices: list[int], voucher: int) -> Pair | None:
    """Gets the prices in shelf order, and the voucher's value.
    Returns the two items that the customer takes, counted from 0, or `None` if
    no two spend the voucher.
    """
    first_with_price: dict[int, int] = {}
    for item, price in enumerate(prices):
        rest = voucher - price
        if rest in first_with_price:
            return Pair(first_with_price[rest], item)
        # After the lookup, so that no item pairs with itself.
        if price not in first_with_price:
            first_with_price[price] = item
    return None
