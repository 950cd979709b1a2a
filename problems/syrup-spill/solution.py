"""Try every combination of doors, with a multi-source breadth-first search for each. There are at
most 1,471 combinations. One layer of the search is one minute.

O(C r c) time for C combinations, and O(r c) memory.
"""

from enum import Enum, auto
from itertools import combinations
from typing import NamedTuple

# The most doors that a warehouse has.
MOST_DOORS = 14

Cell = tuple[int, int]


class Tile(Enum):
    """What a cell of the warehouse holds."""

    WALL = auto()
    FLOOR = auto()
    SACK = auto()
    DOOR = auto()
    LEAK = auto()


class Damage(NamedTuple):
    """The best that can be done."""

    spoilt: int
    doors_shut: int


def count_spoilt(
    warehouse: list[list[Tile]], leaks: list[Cell], shut: tuple[Cell, ...], minutes: int
) -> int:
    """Spreads the syrup from all the leaks at once, and counts the sacks that it reaches."""
    rows, columns = len(warehouse), len(warehouse[0])
    seen = {*leaks, *shut}  # The search never enters a cell twice, so this shuts the doors.
    front = leaks
    spoilt = 0
    for _ in range(minutes):
        next_front = []
        for row, column in front:
            for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
                inside = 0 <= r < rows and 0 <= c < columns
                if inside and (r, c) not in seen and warehouse[r][c] is not Tile.WALL:
                    seen.add((r, c))
                    next_front.append((r, c))
                    if warehouse[r][c] is Tile.SACK:
                        spoilt += 1
        front = next_front
    return spoilt


def solve(warehouse: list[list[Tile]], most_shut: int, minutes: int) -> Damage:
    """Gets the warehouse, the most doors that may be shut, and the minutes of
    spreading.
    Returns the fewest sacks spoilt, and the fewest doors that must be shut for
    that.
    """
    cells = [(r, c) for r in range(len(warehouse)) for c in range(len(warehouse[0]))]
    leaks = [(r, c) for r, c in cells if warehouse[r][c] is Tile.LEAK]
    doors = [(r, c) for r, c in cells if warehouse[r][c] is Tile.DOOR]
    # Tuples compare from the left: by the sacks, and then by the doors.
    return min(
        Damage(count_spoilt(warehouse, leaks, shut, minutes), size)
        for size in range(most_shut + 1)
        for shut in combinations(doors, size)
    )
