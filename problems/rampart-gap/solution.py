"""Backtracking over combinations. Choose the stones from the longest to the shortest, never going
back to an earlier pile, so that each filling is built once and in the order asked for.

O((n + g) * P) time, where P counts the sets of stones no longer than the gap g. O(n + g) memory
besides the answer.
"""

from typing import NamedTuple


class Pile(NamedTuple):
    """A pile of stones that are all alike."""

    # The length of each stone.
    length: int
    # The number of stones.
    stock: int


def solve(piles: list[Pile], gap: int) -> list[list[int]]:
    """Gets the piles, whose lengths all differ, and the length of the gap.
    Returns every filling as its stones' lengths, longest first. Where two
    fillings first differ, the longer stone comes first.
    """
    ordered = sorted(piles, reverse=True)
    stock = [pile.stock for pile in ordered]
    fillings: list[list[int]] = []
    chosen: list[int] = []

    def extend(first: int, left: int) -> None:
        """Fills `left` more in every way, from the piles at `first` and after."""
        if left == 0:
            fillings.append(chosen.copy())
            return
        for i in range(first, len(ordered)):
            length = ordered[i].length
            if length <= left and stock[i] > 0:
                stock[i] -= 1
                chosen.append(length)
                extend(i, left - length)  # Not i + 1: the pile may be used again.
                chosen.pop()
                stock[i] += 1

    extend(0, gap)
    return fillings
