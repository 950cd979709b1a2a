"""Sliding window of fixed size, with counts. Keep how many beads of each colour the piece lacks,
and their total. A step changes only two colours, so the total is updated and never recounted.

O(n) time and memory.
"""

from collections import Counter


def solve(strand: list[int], design: list[int], allowance: int) -> list[int]:
    """Returns the start of every good piece, in rising order."""
    lacking = Counter(design)  # Negative where the piece has beads to spare.
    to_buy = len(design)
    starts = []
    for end, colour in enumerate(strand):
        if lacking[colour] > 0:
            to_buy -= 1
        lacking[colour] -= 1

        start = end - len(design) + 1
        if start < 0:
            continue
        if to_buy <= allowance:
            starts.append(start)

        leaving = strand[start]
        lacking[leaving] += 1
        if lacking[leaving] > 0:
            to_buy += 1
    return starts
