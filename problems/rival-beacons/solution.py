"""Backtracking with pruning, as for N queens. A clash among the first rows dooms every plan that
starts with them. So place the beacons row by row, never on a cell that clashes, and take each back
once its plans are counted.

O(c) time for each partial plan with no clash: about 134,000 at most. O(r + c) memory.
"""

from __future__ import annotations

from typing import NamedTuple

# Two beacons are close if neither their rows nor their columns are further apart than this.
CLOSE = 2


class Plans(NamedTuple):
    """The number of plans, and the cost of the cheapest one."""

    count: int  # type: ignore[assignment]
    least_cost: int


def solve(chart: list[list[int | None]]) -> Plans | None:
    """Returns the number of plans and the least cost, or `None` if there is no plan."""
    placed: list[int] = []  # The column of each row's beacon.
    columns: set[int] = set()
    rising: set[int] = set()  # Diagonals, by row + column.
    falling: set[int] = set()  # Diagonals, by row - column.

    def complete(row: int) -> Plans | None:
        """Returns the ways to fill the rows from `row` on, and the least cost of those rows."""
        if row == len(chart):
            return Plans(1, 0)
        count = 0
        costs: list[int] = []
        for column, price in enumerate(chart[row]):
            if price is None or column in columns:
                continue
            if row + column in rising or row - column in falling:
                continue
            if any(abs(column - other) <= CLOSE for other in placed[-CLOSE:]):
                continue

            placed.append(column)
            columns.add(column)
            rising.add(row + column)
            falling.add(row - column)
            below = complete(row + 1)
            placed.pop()
            columns.remove(column)
            rising.remove(row + column)
            falling.remove(row - column)

            if below is not None:
                count += below.count
                costs.append(price + below.least_cost)
        return Plans(count, min(costs)) if costs else None

    return complete(0)
