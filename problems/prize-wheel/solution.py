"""Prefix sums and binary search. The prefix sums of the widths say where each section ends, and
they are sorted. A step belongs to the first section that ends after it.

O(n) time to build, and O(log n) for each spin; O(n) memory.
"""

from bisect import bisect_right
from itertools import accumulate


class Wheel:
    """A wheel with sections of different widths. Sections and steps count from 0."""

    def __init__(self, widths: list[int]) -> None:
        # `ends[i]` is the first step after section i.
        self.ends = list(accumulate(widths))

    def spin(self, step: int) -> int:
        """The index of the section that holds `step`, which is less than the sum of the widths."""
        # Not `bisect_left`: a step that equals an end belongs to the next section.
        return bisect_right(self.ends, step)
