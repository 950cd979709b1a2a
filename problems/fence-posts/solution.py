"""Count with a hash map. The opposite corner fixes the whole square, so try each spot on a diagonal
of the given one, and look up the other two corners. The three counts multiply.

O(1) expected time for `add`, and O(n) for `count`, with n different spots; O(n) memory.
"""

from collections import Counter


class Field:
    """A field with posts in it. Several posts may stand on one spot."""

    def __init__(self) -> None:
        self.counts: Counter[tuple[int, int]] = Counter()

    def add(self, x: int, y: int) -> None:
        """Puts one more post at (`x`, `y`)."""
        self.counts[x, y] += 1

    def count(self, x: int, y: int) -> int:
        """The number of ways to choose three posts that make a square with the spot (`x`, `y`)."""
        ways = 0
        for (far_x, far_y), posts in self.counts.items():
            if far_x != x and abs(far_x - x) == abs(far_y - y):
                # A `Counter` gives 0 for a missing key. Unlike a `defaultdict`, it adds no entry.
                ways += posts * self.counts[far_x, y] * self.counts[x, far_y]
        return ways
