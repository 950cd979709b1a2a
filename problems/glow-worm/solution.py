"""Simulation with a deque and a set. A move changes only the two ends of the worm, so the deque
holds its segments in order and the set says which cells they cover. A swap flips a flag that tells
which end of the deque is the head.

O(r c + n) time and O(r c) memory.
"""

from collections import deque
from enum import Enum, auto
from typing import NamedTuple


class Tile(Enum):
    """What a cell of the screen shows at the start."""

    EMPTY = auto()
    WALL = auto()
    BERRY = auto()


class Cell(NamedTuple):
    """`(row, column)`, counted from 0 at the top left."""

    row: int
    column: int


class Outcome(NamedTuple):
    """How things stand after the last press."""

    bumps: int
    length: int
    head: Cell
    tail: Cell


def solve(screen: list[list[Tile]], presses: str) -> Outcome:
    """Gets the screen, and the presses as the letters `F`, `L`, `R` and `S`.
    Returns the number of bumps, and the worm's length, head and tail at the end.
    """
    rows, columns = len(screen), len(screen[0])
    tiles = [line[:] for line in screen]
    worm = deque([Cell(0, 1), Cell(0, 0)])
    covered = set(worm)
    head_first = True
    bumps = 0
    for press in presses:
        if press == "S":
            head_first = not head_first
            continue
        if head_first:
            head, neck, tail = worm[0], worm[1], worm[-1]
        else:
            head, neck, tail = worm[-1], worm[-2], worm[0]
        down, right = head.row - neck.row, head.column - neck.column
        if press == "L":
            down, right = -right, down
        elif press == "R":
            down, right = right, -down
        row, column = target = Cell(head.row + down, head.column + right)

        is_open = 0 <= row < rows and 0 <= column < columns and tiles[row][column] is not Tile.WALL
        if not is_open or (target in covered and target != tail):
            bumps += 1
            continue
        if tiles[row][column] is Tile.BERRY:
            tiles[row][column] = Tile.EMPTY
        else:
            # The tail leaves first, as the head may be about to take its cell.
            covered.remove(worm.pop() if head_first else worm.popleft())
        covered.add(target)
        if head_first:
            worm.appendleft(target)
        else:
            worm.append(target)

    head, tail = (worm[0], worm[-1]) if head_first else (worm[-1], worm[0])
    return Outcome(bumps, len(worm), head, tail)
