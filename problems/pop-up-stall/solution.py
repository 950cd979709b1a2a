"""Prefix sums and a monotonic deque. A lease earns the total at its end less the total at its
start, so each end wants the lowest total in a sliding window of starts.

O(n) time, as each start enters once and leaves at most once; O(n) memory.
"""

from collections import deque
from itertools import accumulate
from typing import NamedTuple


class Terms(NamedTuple):
    """How many days a lease may last. Both bounds are allowed."""

    shortest: int
    longest: int


def solve(profits: list[int], terms: Terms) -> int:
    """Returns the largest total profit of a lease, which may be negative."""
    totals = list(accumulate(profits, initial=0))  # totals[day] is the profit before that day.
    best = totals[terms.shortest]  # A real lease, since the answer may be negative.
    starts: deque[int] = deque()  # Allowed starts, whose totals rise.
    for end in range(terms.shortest, len(totals)):
        newest = end - terms.shortest
        # An earlier start whose total is no lower can never be the better one again.
        while starts and totals[starts[-1]] >= totals[newest]:
            starts.pop()
        starts.append(newest)
        if starts[0] < end - terms.longest:
            starts.popleft()
        best = max(best, totals[end] - totals[starts[0]])
    return best
