"""One pass over sorted intervals, in three phases: copy those that end before the added one, merge
those that share a point with it, and copy the rest.

O(n) time; O(n) memory, for the result.
"""

from typing import NamedTuple


class Section(NamedTuple):
    """A part of the road, with both ends included."""

    start: int
    end: int


def solve(closed: list[Section], added: Section) -> list[Section]:
    """Gets the closed sections, in order and with no point in common, and the added
    one.
    Returns the new list of closed sections, in the same form.
    """
    result: list[Section] = []
    start, end = added
    i = 0
    while i < len(closed) and closed[i].end < start:
        result.append(closed[i])
        i += 1
    while i < len(closed) and closed[i].start <= end:
        start = min(start, closed[i].start)
        end = max(end, closed[i].end)
        i += 1
    result.append(Section(start, end))
    result.extend(closed[i:])
    return result
