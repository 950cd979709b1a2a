"""Dynamic programming on a grid: the largest square. If a cell shares its crop with the cells
above, to the left and diagonally between, the largest square that ends there is one wider than the
least of theirs. Each plot of the greatest side has its own bottom right cell, so count those cells.

O(r * c) time and memory.
"""

from typing import NamedTuple


class Plots(NamedTuple):
    """The largest squares that hold one crop only."""

    # The number of cells along a side.
    side: int
    # The number of squares of that side, of whichever crop. They may overlap.
    squares: int


def solve(field: list[list[str]]) -> Plots:
    """Returns the side of the largest square of one crop, and the number of such squares."""
    rows, cols = len(field), len(field[0])
    side = [[1] * cols for _ in range(rows)]  # By the square's bottom right cell.
    for r in range(1, rows):
        for c in range(1, cols):
            if field[r][c] == field[r - 1][c] == field[r][c - 1] == field[r - 1][c - 1]:
                side[r][c] = 1 + min(side[r - 1][c], side[r][c - 1], side[r - 1][c - 1])
    greatest = max(max(row) for row in side)
    return Plots(greatest, sum(row.count(greatest) for row in side))
