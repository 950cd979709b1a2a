"""Offline queries: a sweep with a heap and lazy deletion. Take the nights in order, and push
each offer once it has begun. One that has ended matters only at the top, so drop it there.

O(n log n + q log q) time and O(n + q) memory.
"""

from __future__ import annotations

import heapq
from typing import NamedTuple


class Offer(NamedTuple):
    """A price that is valid on the nights from `first` to `last`, both included."""

    first: int
    last: int
    price: int


def solve(offers: list[Offer], nights: list[int]) -> list[int | None]:
    """Returns the index of the cheapest offer for each night, or `None` where none is valid."""
    # The next offer to begin is at the end.
    to_come = sorted(range(len(offers)), key=lambda index: offers[index].first, reverse=True)
    begun: list[tuple[int, int]] = []  # A heap of (price, index).
    answers: list[int | None] = [None] * len(nights)
    for enquiry in sorted(range(len(nights)), key=lambda enquiry: nights[enquiry]):
        night = nights[enquiry]
        while to_come and offers[to_come[-1]].first <= night:
            index = to_come.pop()
            heapq.heappush(begun, (offers[index].price, index))
        while begun and offers[begun[0][1]].last < night:
            heapq.heappop(begun)
        if begun:
            answers[enquiry] = begun[0][1]
    return answers
