"""Slopes reduced by the gcd. Two hives share a line through the shed when their steps from it are
the same in lowest terms, but for the sign. Count the hives under that exact key. Hives on the roof
have no slope, and join every line.

O(n log c) time for coordinates up to c, and O(n) memory.
"""

from collections import Counter
from math import gcd
from typing import NamedTuple


class Point(NamedTuple):
    """A point on flat land."""

    x: int
    y: int


def solve(shed: Point, hives: list[Point]) -> int:
    """Returns the most hives on one straight line through the shed."""
    on_roof = 0
    on_line: Counter[tuple[int, int]] = Counter()
    for hive in hives:
        dx, dy = hive.x - shed.x, hive.y - shed.y
        if dx == 0 and dy == 0:
            on_roof += 1
            continue
        if (dx, dy) < (0, 0):  # Opposite directions are one line.
            dx, dy = -dx, -dy
        divisor = gcd(dx, dy)
        on_line[dx // divisor, dy // divisor] += 1
    return on_roof + max(on_line.values(), default=0)
