"""A k-way merge. Each pulsar's pulses are in order already, so the log's next entry is the next
pulse of one of them. Keep those k candidates in a min-heap, and replace each as it is logged.

O(k + m log k) time; O(k) memory beyond the answer.
"""

from heapq import heapify, heapreplace
from typing import NamedTuple


class Pulsar(NamedTuple):
    """A source of pulses, at `first` and then after every `period`, for ever."""

    first: int
    period: int


class Pulse(NamedTuple):
    """One entry of the log, which is in order of time, and then of pulsar."""

    time: int
    # An index into the pulsars, counted from 0.
    pulsar: int


def solve(pulsars: list[Pulsar], entries: int) -> list[Pulse]:
    """Returns the first entries of the log."""
    # Tuples compare by time and then by index, just as the log orders them.
    upcoming = [(pulsar.first, index) for index, pulsar in enumerate(pulsars)]
    heapify(upcoming)

    log = []
    for _ in range(entries):
        time, index = upcoming[0]
        log.append(Pulse(time, index))
        heapreplace(upcoming, (time + pulsars[index].period, index))
    return log
