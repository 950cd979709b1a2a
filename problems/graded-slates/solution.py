"""A hash set, walking each run from its start only. A length starts a run if no box is one step
longer. Every length lies in exactly one run, so all the walks together visit it once.

O(n) expected time and O(n) memory.
"""

from typing import NamedTuple


class Roof(NamedTuple):
    """A roof: the length of the slates in its bottom course, and its number of
    courses.
    """

    bottom: int
    courses: int


def solve(lengths: list[int], step: int) -> Roof:
    """Returns the roof with the most courses; of several, the one with the longest slates."""
    stock = set(lengths)
    best = Roof(bottom=0, courses=0)
    for bottom in stock:  # Not the list: a repeated length would walk its run again.
        if bottom + step in stock:
            continue
        courses = 1
        while bottom - courses * step in stock:
            courses += 1
        if (courses, bottom) > (best.courses, best.bottom):
            best = Roof(bottom, courses)
    return best
