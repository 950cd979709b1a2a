"""Whoever arrives first can wait, so the three can meet on a cell as soon as the last of them
gets there. One breadth-first search from each start gives every arrival time.

O(RC) time and memory.
"""

from __future__ import annotations

from collections import deque
from enum import Enum, auto
from typing import NamedTuple


class Tile(Enum):
    """What a cell of the maze holds."""

    OPEN = auto()
    WALL = auto()


class Cell(NamedTuple):
    """`(row, column)`, counted from 0 at the top left."""

    row: int
    column: int


class Meeting(NamedTuple):
    """The earliest meeting of all three people."""

    # The number of steps until they meet.
    time: int
    # The number of cells on which they can meet at that time.
    cells: int


def solve(maze: list[list[Tile]], starts: list[Cell]) -> Meeting | None:
    """Returns the earliest meeting, or `None` if the three can never meet."""
    first, second, third = (arrival_times(maze, start) for start in starts)
    reached_by_all = first.keys() & second.keys() & third.keys()
    if not reached_by_all:
        return None
    times = [max(first[cell], second[cell], third[cell]) for cell in reached_by_all]
    earliest = min(times)
    return Meeting(earliest, times.count(earliest))


def arrival_times(maze: list[list[Tile]], start: Cell) -> dict[Cell, int]:
    """The fewest steps from `start` to each cell that can be reached."""
    rows, columns = len(maze), len(maze[0])
    arrival = {start: 0}
    queue = deque([start])
    while queue:
        here = queue.popleft()
        for down, right in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            row, column = here.row + down, here.column + right
            if 0 <= row < rows and 0 <= column < columns and maze[row][column] is Tile.OPEN:
                cell = Cell(row, column)
                # Cells leave the queue in order of time, so the first visit is the earliest.
                if cell not in arrival:
                    arrival[cell] = arrival[here] + 1
                    queue.append(cell)
    return arrival
