"""A running median with two heaps. Only the place where the lower half of the readings meets the
upper half matters. Keep each half in a heap whose top faces the other: the typical reading is the
top of the lower.

O(log n) time for each reading; O(n) memory.
"""

from heapq import heappush, heappushpop


def solve(readings: list[int]) -> list[int]:
    """Returns what the screen shows after each reading."""
    # Nothing in `lower` exceeds anything in `upper`, and `lower` is as large or one larger.
    lower: list[int] = []  # Negated, since `heapq` keeps the least on top.
    upper: list[int] = []
    shown: list[int] = []
    for reading in readings:
        # The half that must grow gets what the other can best spare, the new reading included.
        if len(lower) == len(upper):
            least = heappushpop(upper, reading)
            heappush(lower, -least)
        else:
            greatest = -heappushpop(lower, -reading)
            heappush(upper, greatest)
        shown.append(-lower[0])
    return shown
