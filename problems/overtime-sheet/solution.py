"""Parse, sort, and total in a hash map. In order of time, each `out` ends the stay that the
person's last `in` began. A stay's overtime is its length less its overlap with the office hours.

O(n log n) time and O(n) memory.
"""

from collections import defaultdict
from typing import NamedTuple

DAY = 24 * 60


class Overtime(NamedTuple):
    """One person's name and total overtime."""

    name: str
    minutes: int


def to_minutes(time: str) -> int:
    """Returns the minutes since midnight of a time such as `08:05`."""
    hours, minutes = time.split(":")
    return 60 * int(hours) + int(minutes)


def solve(records: list[str], opening: str, closing: str) -> list[Overtime]:
    """Returns everyone's overtime, from the most to the least, with ties by name."""
    opens, closes = to_minutes(opening), to_minutes(closing)

    def overtime(start: int, end: int) -> int:
        overlap = max(0, min(end, closes) - max(start, opens))
        return end - start - overlap

    inside_since: dict[str, int] = {}
    totals: defaultdict[str, int] = defaultdict(int)
    for record in sorted(records):  # The time comes first and has a fixed width.
        time, name, direction = record.split()
        if direction == "in":
            inside_since[name] = to_minutes(time)
        else:
            totals[name] += overtime(inside_since.pop(name, 0), to_minutes(time))
    for name, start in inside_since.items():
        totals[name] += overtime(start, DAY)

    sheet = [Overtime(name, minutes) for name, minutes in totals.items()]
    return sorted(sheet, key=lambda line: (-line.minutes, line.name))
