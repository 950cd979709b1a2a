"""Let all the lifeboats set out at once. A multi-source breadth-first search, whose queue starts
with every one of them, meets the cells in order of their waits.

O(r * c) time and memory.
"""

from collections import deque
from enum import Enum, auto
from typing import NamedTuple


class Tile(Enum):
    """What a cell of the chart shows."""

    LAND = auto()
    WATER = auto()
    # Water with a lifeboat on it.
    LIFEBOAT = auto()


class Cover(NamedTuple):
    """How well the lifeboats serve the chart."""

    # The longest wait of any water cell that a lifeboat can reach.
    longest_wait: int
    # The number of water cells that no lifeboat can reach.
    cut_off: int


def solve(chart: list[list[Tile]]) -> Cover:
    """Gets the chart, which has at least one lifeboat.
    Returns the longest wait, and the number of water cells that no lifeboat can
    reach.
    """
    rows, columns = len(chart), len(chart[0])
    unreached = [[tile is Tile.WATER for tile in line] for line in chart]
    queue: deque[tuple[int, int, int]] = deque()
    for row in range(rows):
        for column in range(columns):
            if chart[row][column] is Tile.LIFEBOAT:
                queue.append((row, column, 0))

    longest_wait = 0
    while queue:
        row, column, wait = queue.popleft()
        longest_wait = max(longest_wait, wait)
        for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
            if 0 <= r < rows and 0 <= c < columns and unreached[r][c]:
                # Marked on the way into the queue, so that no cell is queued twice.
                unreached[r][c] = False
                queue.append((r, c, wait + 1))

    cut_off = sum(line.count(True) for line in unreached)
    return Cover(longest_wait, cut_off)
