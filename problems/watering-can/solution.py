"""A spiral walk with four shrinking bounds. The pots not yet visited always form a rectangle: walk
one of its sides, move that bound in, and stop as soon as the rectangle is empty.

O(r c) time and memory.
"""

from typing import NamedTuple


class Cell(NamedTuple):
    """`(row, column)`, counted from 0 at the top left."""

    row: int
    column: int


def spiral(rows: int, columns: int) -> list[Cell]:
    """Lists every cell, clockwise from the top left and inwards."""
    order = []
    top, bottom, left, right = 0, rows - 1, 0, columns - 1  # All four are included.
    while top <= bottom and left <= right:
        order += [Cell(top, column) for column in range(left, right + 1)]
        top += 1
        order += [Cell(row, right) for row in range(top, bottom + 1)]
        right -= 1
        if top > bottom or left > right:  # Do not walk back along a single row or column.
            break
        order += [Cell(bottom, column) for column in range(right, left - 1, -1)]
        bottom -= 1
        order += [Cell(row, left) for row in range(bottom, top - 1, -1)]
        left += 1
    return order


def solve(needs: list[list[int]], capacity: int) -> list[Cell]:
    """Gets the water that each pot needs, and what the can holds.
    Returns the row and column of each pot at which the can is refilled, in
    order.
    """
    refills = []
    water = capacity
    for pot in spiral(len(needs), len(needs[0])):
        need = needs[pot.row][pot.column]
        if water < need:
            refills.append(pot)
            water = capacity
        water -= need
    return refills
