"""Greedy scheduling with a max-heap. Of the patients who are ready, always dose the one with the
most doses left. The others wait in a second heap, by the time when they will be ready. When nobody
is ready, the clock jumps to the first of those times.

O(d log n) time for d doses, and O(n) memory.
"""

import heapq
from typing import NamedTuple


class Patient(NamedTuple):
    """A patient on the ward."""

    # The earliest time at which the first dose may start.
    arrival: int
    # How many doses the patient needs, which is at least 1.
    doses: int


def solve(patients: list[Patient], rest: int) -> int:
    """Returns the earliest time at which all the doses can be finished."""
    # Those who are resting or yet to arrive: when each is ready, and the doses left.
    later = [(patient.arrival, patient.doses) for patient in patients]
    heapq.heapify(later)
    ready: list[int] = []  # Doses left, negated, as heapq keeps the least on top.
    now = 0
    while later or ready:
        if not ready:
            now = max(now, later[0][0])
        while later and later[0][0] <= now:
            heapq.heappush(ready, -heapq.heappop(later)[1])
        left = -heapq.heappop(ready) - 1
        now += 1
        if left > 0:
            heapq.heappush(later, (now + rest, left))
    return now
