"""Sort, then merge the intervals. Taken in order of their low marks, each rope either joins the
latest stretch or starts a new one: all the earlier stretches end below it.

O(n log n) time, O(n) memory.
"""

from typing import NamedTuple


class Span(NamedTuple):
    """A part of the route, with both ends included: a rope, or a stretch."""

    low: int
    high: int


def solve(ropes: list[Span]) -> list[Span]:
    """Returns the stretches, from the lowest to the highest."""
    stretches: list[Span] = []
    for rope in sorted(ropes, key=lambda span: span.low):
        if stretches and rope.low <= stretches[-1].high:
            # The rope may lie wholly inside the stretch, which must not shrink.
            latest = stretches[-1]
            stretches[-1] = Span(latest.low, max(latest.high, rope.high))
        else:
            stretches.append(rope)
    return stretches
