"""Event simulation with a min-heap and lazy deletion. Calls join the heap in order of time. Someone
who has left stays in it until they reach the top, and is dropped then. When nobody is waiting,
the clock jumps to the next call.

O(n log n) time and O(n) memory.
"""

import heapq
from typing import NamedTuple


class Booking(NamedTuple):
    """A call for the taxi."""

    # When the call is made.
    time: int
    # How long the ride keeps the taxi busy.
    minutes: int
    # The ride may start from `time` to `time + patience`, both included.
    patience: int


def solve(bookings: list[Booking]) -> list[int]:
    """Returns the indices of the bookings that get a ride, in the order of their rides."""
    # The next call is at the end, where it is cheap to remove.
    calls = sorted(((booking.time, index) for index, booking in enumerate(bookings)), reverse=True)
    waiting: list[tuple[int, int, int]] = []  # Minutes, time and index: the driver's preference.
    rides = []
    now = 0
    while calls or waiting:
        if not waiting:
            now = max(now, calls[-1][0])  # The call may have come during the last ride.
        while calls and calls[-1][0] <= now:
            time, index = calls.pop()
            heapq.heappush(waiting, (bookings[index].minutes, time, index))
        minutes, time, index = heapq.heappop(waiting)
        if now <= time + bookings[index].patience:
            rides.append(index)
            now += minutes
    return rides
