"""Binary search in a rotated sorted array. The list is two increasing runs, and every code in the
second is below the first tin's. So one binary search finds where they meet, and another searches
the run that could hold the code.

O(log n) time for each request; O(1) extra memory.
"""

from __future__ import annotations

from bisect import bisect_left


def find_seam(tins: list[int]) -> int:
    """Returns the index of the first code below the first tin's, or the end if there is none."""
    low, high = 0, len(tins)
    while low < high:
        middle = (low + high) // 2
        if tins[middle] < tins[0]:
            high = middle
        else:
            low = middle + 1
    return low


def solve(tins: list[int], wanted: int) -> int | None:
    """Returns the index of the tin with the code `wanted`, or `None` if there is none."""
    seam = find_seam(tins)
    start, end = (0, seam) if wanted >= tins[0] else (seam, len(tins))
    place = bisect_left(tins, wanted, start, end)
    if place < end and tins[place] == wanted:
        return place
    return None
