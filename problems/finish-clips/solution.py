"""Binary search for a lower and an upper bound. The runners in a clip stand together in the sorted
list: from the first time that is at least `first`, up to the first that is beyond `last`.

O(q log n) time, and no memory but the answers.
"""

from typing import NamedTuple


class Clip(NamedTuple):
    """A short video. It shows the times from `first` to `last`, both included."""

    first: int
    last: int


def lower_bound(times: list[int], moment: int) -> int:
    """Returns how many times are less than `moment`. The library has this as `bisect_left`."""
    # Every time before `low` is less than `moment`, and none from `high` on is.
    low, high = 0, len(times)
    while low < high:
        middle = (low + high) // 2
        if times[middle] < moment:
            low = middle + 1
        else:
            high = middle
    return low


def solve(times: list[int], clips: list[Clip]) -> list[int]:
    """Returns the number of runners who finish in each clip."""
    return [lower_bound(times, last + 1) - lower_bound(times, first) for first, last in clips]
