"""Weighted interval scheduling: dynamic programming with binary search. In order of end, each gig
is skipped, or is added to the best choice of the gigs that end by its start.

O(n log n) time and O(n) memory.
"""

from bisect import bisect_right
from typing import NamedTuple


class Gig(NamedTuple):
    """A gig that is on offer. Another may start at the same hour at which it ends."""

    start: int
    end: int
    fee: int


class Season(NamedTuple):
    """The total fee of the gigs that are played, and how many they are."""

    pay: int
    played: int


def solve(gigs: list[Gig]) -> Season:
    """Returns the greatest total fee, and the fewest gigs that earn it."""
    by_end = sorted(gigs, key=lambda gig: gig.end)
    ends = [gig.end for gig in by_end]
    best = [Season(0, 0)]  # best[i] is the best choice from the first i gigs.
    for gig in by_end:
        before = best[bisect_right(ends, gig.start)]
        taken = Season(before.pay + gig.fee, before.played + 1)
        best.append(max(best[-1], taken, key=lambda season: (season.pay, -season.played)))
    return best[-1]
