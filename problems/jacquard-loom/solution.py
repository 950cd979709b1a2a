"""Floyd's cycle detection, or tortoise and hare. When the fast pointer catches the slow one, the
slow one's steps are a multiple of the loop's length. So two slow pointers, one from there and one
from the start, first meet at the loop's entry. One more lap measures it.

O(n) time and O(1) extra memory.
"""

from __future__ import annotations

from typing import NamedTuple


class Repeat(NamedTuple):
    """Where the pattern repeats: the first card to be read twice, and the number of
    cards in the loop.
    """

    card: int
    length: int


def solve(after: list[int], start: int) -> Repeat | None:
    """Returns where the pattern repeats, or `None` if the loom stops."""
    stop = len(after)
    slow = fast = start
    while True:
        if fast == stop or after[fast] == stop:
            return None
        slow = after[slow]
        fast = after[after[fast]]
        if slow == fast:
            break

    entry = start
    while entry != slow:
        entry = after[entry]
        slow = after[slow]

    length = 1
    card = after[entry]
    while card != entry:
        card = after[card]
        length += 1
    return Repeat(entry, length)
