"""Simulate with a max-heap, which gives the two longest candles and takes the rest back in
O(log n). `heapq` is a min-heap, so it holds the lengths as negative numbers.

O(n log n) time; O(n) memory.
"""

import heapq


def solve(candles: list[int]) -> int:
    """Gets the lengths of the candles, in no particular order.
    Returns the length of the candle that is left at the end, or 0 if there is
    none.
    """
    heap = [-length for length in candles]
    heapq.heapify(heap)
    while len(heap) >= 2:
        longest = -heapq.heappop(heap)
        second = -heapq.heappop(heap)
        if longest > second:
            heapq.heappush(heap, -(longest - second))
    return -heap[0] if heap else 0
