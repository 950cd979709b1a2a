"""A sweep in order of start, with a min-heap of the times at which rooms are ready. A room is
hired only when all the others are held, so no plan could do with fewer.

O(n log n) time, O(n) memory.
"""

from heapq import heappush, heapreplace
from typing import NamedTuple


class Rehearsal(NamedTuple):
    """A rehearsal's times, in minutes. It starts before it ends."""

    start: int
    end: int


def solve(rehearsals: list[Rehearsal], clearing: int) -> int:
    """Returns the fewest rooms that are enough for all the rehearsals."""
    ready_at: list[int] = []  # One entry for each room hired.
    for start, end in sorted(rehearsals, key=lambda rehearsal: rehearsal.start):
        # If the room that is ready first will not do, none will.
        if ready_at and ready_at[0] <= start:
            heapreplace(ready_at, end + clearing)
        else:
            heappush(ready_at, end + clearing)
    return len(ready_at)
