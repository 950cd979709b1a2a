"""A sliding window in a queue, with a running total. Time never goes back, so a ring that has left
the window never counts again. The rings of one second share an entry, so there are at most 300.

O(1) amortised time for each call; O(w) memory for a window of w seconds.
"""

from collections import deque
from dataclasses import dataclass

WINDOW = 300


@dataclass
class Second:
    """A second in which the bell rang."""

    time: int
    rings: int


class Bell:
    """The bell on a shop's door. Times are in seconds, and never go back."""

    def __init__(self) -> None:
        # Oldest first.
        self.queue: deque[Second] = deque()
        self.total = 0

    def ring(self, time: int) -> None:
        """The bell rings once at `time`. It may ring several times in one second."""
        self._drop_old(time)
        if self.queue and self.queue[-1].time == time:
            self.queue[-1].rings += 1
        else:
            self.queue.append(Second(time, 1))
        self.total += 1

    def recent(self, time: int) -> int:
        """The number of rings so far in the 300 seconds from `time` - 299 to `time`."""
        self._drop_old(time)
        return self.total

    def _drop_old(self, now: int) -> None:
        while self.queue and now - self.queue[0].time >= WINDOW:
            self.total -= self.queue.popleft().rings
