"""Backtracking, as for a sudoku. Each row, column and drip line has a set of the herbs on it, so a
herb is tested in O(1). Pots are filled in reading order and herbs are tried from the smallest, so
the first plan found is the first in order.

O(n P) time for P partial plans, and O(n²) memory.
"""

from __future__ import annotations

from typing import NamedTuple


class Plans(NamedTuple):
    """The number of plans, and the first of them."""

    count: int  # type: ignore[assignment]
    # The herb in every pot, in the plan that comes first.
    first: list[list[int]]


def solve(herbs: list[list[int]], lines: list[list[int]]) -> Plans | None:
    """Gets the herb in each pot, with 0 for an empty one, and the drip line of each
    pot.
    Returns the number of plans and the first of them, or `None` if there is no
    plan.
    """
    n = len(herbs)
    bench = [row[:] for row in herbs]
    in_row: list[set[int]] = [set() for _ in range(n)]
    in_column: list[set[int]] = [set() for _ in range(n)]
    on_line: list[set[int]] = [set() for _ in range(n * n)]

    def groups(row: int, column: int) -> tuple[set[int], set[int], set[int]]:
        return in_row[row], in_column[column], on_line[lines[row][column]]

    empty = []
    for row in range(n):
        for column, herb in enumerate(bench[row]):
            if herb == 0:
                empty.append((row, column))
                continue
            for group in groups(row, column):
                if herb in group:
                    return None
                group.add(herb)

    first: list[list[int]] = []

    def count_plans(filled: int) -> int:
        """Counts the ways to fill the pots of `empty[filled:]`."""
        if filled == len(empty):
            if not first:
                first.extend(row[:] for row in bench)  # A copy, as the search goes on.
            return 1
        row, column = empty[filled]
        across, down, line = groups(row, column)
        count = 0
        for herb in range(1, n + 1):
            if herb in across or herb in down or herb in line:
                continue
            bench[row][column] = herb
            for group in across, down, line:
                group.add(herb)
            count += count_plans(filled + 1)
            for group in across, down, line:
                group.remove(herb)
        return count

    count = count_plans(0)
    return Plans(count, first) if count else None
