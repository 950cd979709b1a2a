"""Monotonic stack. The best rectangle is as long as some strip, and spreads both ways until a
shorter strip stops it. Keep the open rectangles by rising length, and measure each as it ends.

O(n) time and memory.
"""

from typing import NamedTuple


class Strip(NamedTuple):
    """A strip of cloth, which hangs down from the straight top edge."""

    width: int
    length: int


def solve(strips: list[Strip]) -> int:
    """Returns the greatest area of a rectangle within the cloth."""
    rising: list[tuple[int, int]] = []  # The left edge and length of each open rectangle.
    best = 0
    seam = 0  # The left edge of the strip in hand.
    for strip in [*strips, Strip(0, 0)]:  # The empty strip ends all that are still open.
        left = seam
        while rising and rising[-1][1] >= strip.length:
            left, length = rising.pop()
            best = max(best, (seam - left) * length)
        rising.append((left, strip.length))
        seam += strip.width
    return best
