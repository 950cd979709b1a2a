"""Top k of a stream, with a min-heap. A bid that stops winning never wins again, so keep only the
winners and their sum. The lowest winner is on top of the heap, and is the one to be pushed out.

O(log k) time for a bid, O(1) for the takings, and O(k) memory.
"""

from __future__ import annotations

import heapq


class Auction:
    """A sale of equal lots, in which each of the highest bids wins one."""

    def __init__(self, lots: int) -> None:
        self.lots = lots
        self.winning: list[int] = []  # A min-heap.
        self.total = 0

    def bid(self, amount: int) -> int | None:
        """Takes a bid. Returns the lowest winning bid, or `None` while there are lots to spare."""
        heapq.heappush(self.winning, amount)
        self.total += amount
        if len(self.winning) > self.lots:
            self.total -= heapq.heappop(self.winning)
        return self.winning[0] if len(self.winning) == self.lots else None

    def takings(self) -> int:
        """The sum of the bids that are winning now."""
        return self.total
