"""Binary search on a flattened index. Along the band's path the badges increase, and any step of
the path turns into a row and a column in O(1). Find the first badge that is at least the call.

O(log(r * c)) time for each call, and O(1) extra memory.
"""

from __future__ import annotations

from typing import NamedTuple


class Place(NamedTuple):
    """Where a player stands. Rows and columns count from 0, and column 0 is on the
    left in every row.
    """

    row: int
    column: int


def locate(step: int, columns: int) -> tuple[int, int]:
    """Returns the row and the column of a step along the band's path."""
    row, along = divmod(step, columns)
    return row, (along if row % 2 == 0 else columns - 1 - along)


def solve(band: list[list[int]], called: int) -> Place | None:
    """Returns the place of the lowest badge that is at least `called`, if there is one."""
    columns = len(band[0])
    players = len(band) * columns
    # Every badge before step `low` is less than `called`, and none from step `high` on is.
    low, high = 0, players
    while low < high:
        middle = (low + high) // 2
        row, column = locate(middle, columns)
        if band[row][column] < called:
            low = middle + 1
        else:
            high = middle
    return Place(*locate(low, columns)) if low < players else None
