"""Simulation, with the tie-breaks as a tuple key. Tuples compare from the left, as the rules do, so
the best seat has the least key once each "most" is negated.

O(n r c) time, and O(r c) memory besides the answer.
"""

from __future__ import annotations

from typing import NamedTuple


class Cell(NamedTuple):
    """`(row, column)`, counted from 0 at the top left."""

    row: int
    column: int


class Hall(NamedTuple):
    """The seats of the hall."""

    rows: int
    columns: int
    # The warmest seat.
    warmest: Cell


class Diner(NamedTuple):
    """Someone who comes to eat."""

    arrives: int
    leaves: int
    team: int


def rank(seat: Cell, team: int, seated: dict[Cell, Diner], warmest: Cell) -> tuple[int, ...]:
    """Returns a key for a free seat, with one part for each rule. The least key wins."""
    mates = strangers = 0
    for down in -1, 0, 1:
        for right in -1, 0, 1:
            neighbour = seated.get(Cell(seat.row + down, seat.column + right))
            if neighbour is None:
                continue
            if neighbour.team != team:
                strangers += 1
            elif down == 0 or right == 0:
                mates += 1
    distance = abs(seat.row - warmest.row) + abs(seat.column - warmest.column)
    return -mates, strangers, distance, -seat.row, seat.column


def solve(hall: Hall, diners: list[Diner]) -> list[Cell | None]:
    """Gets the hall, and the diners in the order in which they choose.
    Returns each diner's row and column, or `None` for one who finds no seat.
    """
    seats = [Cell(row, column) for row in range(hall.rows) for column in range(hall.columns)]
    seated: dict[Cell, Diner] = {}
    choices: list[Cell | None] = []
    for diner in diners:
        seated = {seat: other for seat, other in seated.items() if other.leaves > diner.arrives}
        free = [seat for seat in seats if seat not in seated]
        best = min(free, key=lambda s: rank(s, diner.team, seated, hall.warmest), default=None)
        if best is not None:
            seated[best] = diner
        choices.append(best)
    return choices
