"""Simulation, with one function for each rule. The flow reads the old grid and writes a copy, so
that it happens everywhere at once. The belt is a list of cells in clockwise order, so a move is a
shift of indices modulo its length.

O(t r c) time and O(r c) memory.
"""

from typing import NamedTuple


class Belt(NamedTuple):
    """The border of the rows `top` to `bottom` and the columns `left` to `right`,
    all included.
    """

    top: int
    left: int
    bottom: int
    right: int
    # Places a minute: clockwise if positive, anticlockwise if negative.
    speed: int


def flow(heat: list[list[int]]) -> list[list[int]]:
    """Returns the heat after one flow between all neighbours."""
    rows, columns = len(heat), len(heat[0])
    after = [line[:] for line in heat]
    for row in range(rows):
        for column in range(columns):
            for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
                if 0 <= r < rows and 0 <= c < columns and heat[row][column] > heat[r][c]:
                    given = (heat[row][column] - heat[r][c]) // 5
                    after[row][column] -= given
                    after[r][c] += given
    return after


def clockwise_cells(belt: Belt) -> list[tuple[int, int]]:
    """Lists the belt's cells from the top left. Each side leaves its last corner to the next."""
    return (
        [(belt.top, column) for column in range(belt.left, belt.right)]
        + [(row, belt.right) for row in range(belt.top, belt.bottom)]
        + [(belt.bottom, column) for column in range(belt.right, belt.left, -1)]
        + [(row, belt.left) for row in range(belt.bottom, belt.top, -1)]
    )


def solve(heat: list[list[int]], belt: Belt, minutes: int) -> list[list[int]]:
    """Gets the heat of the tray in each cell, the belt and the number of minutes.
    Returns the heat in each cell after the last minute.
    """
    ring = clockwise_cells(belt)
    for _ in range(minutes):
        heat = flow(heat)
        trays = [heat[row][column] for row, column in ring]
        for place, tray in enumerate(trays):
            row, column = ring[(place + belt.speed) % len(ring)]  # Never negative in Python.
            heat[row][column] = tray
        heat[belt.top][belt.left] //= 2
    return heat
