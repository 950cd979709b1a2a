"""Longest increasing subsequence. In order of width, a tower read from the top has strictly
increasing depths. Keep the shallowest base for each height, and binary search those.

O(n log n) time, O(n) memory.
"""

from bisect import bisect_left
from typing import NamedTuple


class Platform(NamedTuple):
    """A platform, which cannot be turned."""

    width: int
    depth: int


def solve(platforms: list[Platform]) -> int:
    """Returns the greatest number of platforms in a tower."""
    # Deepest first among equal widths, so that no two of them can join one tower.
    ordered = sorted(platforms, key=lambda platform: (platform.width, -platform.depth))

    # bases[above] is the least depth of a platform so far that can carry `above` others.
    bases: list[int] = []
    for _, depth in ordered:
        above = bisect_left(bases, depth)
        if above == len(bases):
            bases.append(depth)
        else:
            bases[above] = depth
    return len(bases)
