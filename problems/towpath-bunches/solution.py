"""Sorting, then a monotonic stack of arrival times. From the front, a rider joins the bunch ahead
if they would arrive no later than its leader, and otherwise leads a new one. Only the top of the
stack is ever read, so one leader is all that need be kept.

O(n log n) time and O(n) memory.
"""

from typing import NamedTuple


class Rider(NamedTuple):
    """A rider's distance from the café, and the speed at which they ride alone."""

    distance: int
    speed: int


def solve(riders: list[Rider]) -> list[int]:
    """Returns the size of each bunch, in order of arrival."""
    sizes: list[int] = []
    leader = Rider(0, 1)  # Already at the café, so that nobody can join.
    for rider in sorted(riders):
        # Compare distance / speed exactly, by cross-multiplying.
        if rider.distance * leader.speed <= leader.distance * rider.speed:
            sizes[-1] += 1
        else:
            leader = rider
            sizes.append(1)
    return sizes
