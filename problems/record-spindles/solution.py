"""A queue made of two stacks. Moving the whole left pile turns it over, so the right pile has
its oldest record on top. Refill the right only when it is empty, and each record moves once.

O(1) amortised time for each event, and O(q) memory.
"""

from __future__ import annotations

from typing import NamedTuple


class Played(NamedTuple):
    """The record that is played, and the number of moves made during that call."""

    disc: int
    moves: int


class Studio:
    """Two piles of records, each a list with its top at the end."""

    def __init__(self) -> None:
        self.left: list[int] = []  # The newest record is on top.
        self.right: list[int] = []  # The oldest is on top, and all are older than the left's.

    def request(self, disc: int) -> None:
        """Puts a record on top of the left pile."""
        self.left.append(disc)

    def play(self) -> Played | None:
        """Takes away the record that has waited longest, if there is one."""
        moves = 0
        if not self.right:
            while self.left:
                self.right.append(self.left.pop())
                moves += 1
        if not self.right:
            return None
        return Played(self.right.pop(), moves)

    def waiting(self) -> int:
        """Returns the number of records in the two piles together."""
        return len(self.left) + len(self.right)
