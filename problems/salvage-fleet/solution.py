"""A simulation, with one function for each step. After the collisions no cell has two ships, so
the fleet is a map from cell to ship, which answers all that the other steps ask. The drift reads a
copy of the crates (double buffering), as every cell sends at once.

O(t * (r * c + k)) time, O(r * c + k) memory.
"""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple


class Cell(NamedTuple):
    """`(row, column)`, counted from 0 at the top left."""

    row: int
    column: int


class Bay(NamedTuple):
    """The bay before the first turn."""

    is_rock: list[list[bool]]
    # The crates that float in each cell; 0 on a rock.
    crates: list[list[int]]
    lighthouse: Cell


class Direction(Enum):
    """A way to face on a grid. North is towards row 0, west towards column 0."""

    NORTH = auto()
    EAST = auto()
    SOUTH = auto()
    WEST = auto()


class Ship(NamedTuple):
    """A ship that has not sunk."""

    cell: Cell
    heading: Direction
    cargo: int


class Outcome(NamedTuple):
    """How things stand after the last turn."""

    landed: int
    # In the order in which they were given; `None` for a ship that has sunk.
    ships: list[Ship | None]


@dataclass
class Afloat:
    """A ship as it changes, and its place in the input."""

    number: int
    heading: Direction
    cargo: int


Fleet = dict[Cell, Afloat]
# Only water cells are keys, so one lookup rules out both rock and the edge.
Crates = dict[Cell, int]

STEPS = {
    Direction.NORTH: (-1, 0),
    Direction.EAST: (0, 1),
    Direction.SOUTH: (1, 0),
    Direction.WEST: (0, -1),
}
CLOCKWISE = list(STEPS)


def turned(heading: Direction, quarters: int) -> Direction:
    """Returns the heading after that many quarter turns clockwise."""
    return CLOCKWISE[(CLOCKWISE.index(heading) + quarters) % 4]


def ahead(cell: Cell, direction: Direction) -> Cell:
    down, right = STEPS[direction]
    return Cell(cell.row + down, cell.column + right)


def sail(crates: Crates, fleet: Fleet) -> dict[Cell, list[Afloat]]:
    """Moves or turns every ship, and groups them by the cells in which they end up."""
    arrivals: dict[Cell, list[Afloat]] = {}
    for cell, ship in fleet.items():
        target = ahead(cell, ship.heading)
        if target not in crates:
            target = cell
            ship.heading = turned(ship.heading, 1)
        arrivals.setdefault(target, []).append(ship)
    return arrivals


def collide(crates: Crates, arrivals: dict[Cell, list[Afloat]]) -> Fleet:
    fleet: Fleet = {}
    for cell, group in arrivals.items():
        survivor, *sunk = sorted(group, key=lambda ship: (-ship.cargo, ship.number))
        if sunk:
            survivor.heading = turned(survivor.heading, 2)
            crates[cell] += sum(ship.cargo for ship in sunk)
        fleet[cell] = survivor
    return fleet


def load(crates: Crates, fleet: Fleet) -> None:
    for cell, ship in fleet.items():
        taken = (crates[cell] + 1) // 2
        crates[cell] -= taken
        ship.cargo += taken


def drift(crates: Crates, fleet: Fleet, tide: Direction) -> None:
    for cell, before in crates.copy().items():
        target = ahead(cell, tide)
        if cell not in fleet and target in crates:
            crates[cell] -= before // 2
            crates[target] += before // 2


def signal(crates: Crates, fleet: Fleet, lighthouse: Cell, beam: Direction) -> int:
    """Shines the beam, and returns the number of crates that it lands."""
    cell = ahead(lighthouse, beam)
    while cell in crates:
        if cell in fleet:
            ship = fleet[cell]
            landed = ship.cargo
            ship.cargo = 0
            ship.heading = beam
            return landed
        cell = ahead(cell, beam)
    return 0


def solve(bay: Bay, ships: list[Ship], tides: list[Direction]) -> Outcome:
    """Returns the number of crates landed, and each ship as it is after the last turn."""
    crates: Crates = {}
    for row, amounts in enumerate(bay.crates):
        for column, amount in enumerate(amounts):
            if not bay.is_rock[row][column]:
                crates[Cell(row, column)] = amount
    fleet = {ship.cell: Afloat(i, ship.heading, ship.cargo) for i, ship in enumerate(ships)}

    landed = 0
    for turn, tide in enumerate(tides):
        arrivals = sail(crates, fleet)
        fleet = collide(crates, arrivals)
        load(crates, fleet)
        drift(crates, fleet, tide)
        landed += signal(crates, fleet, bay.lighthouse, CLOCKWISE[turn % 4])

    fates: list[Ship | None] = [None] * len(ships)
    for cell, ship in fleet.items():
        fates[ship.number] = Ship(cell, ship.heading, ship.cargo)
    return Outcome(landed, fates)
