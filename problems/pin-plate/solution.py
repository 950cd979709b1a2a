"""Simulation: rotate the matrix, and slide it over every offset at which it overlaps the lock.
Placements are tried in the order of the tie-breaks, so only a strictly better one replaces the
best.

O((r + a + b) (c + a + b) a b) time and O(a b) memory.
"""

from __future__ import annotations

from typing import NamedTuple


class Fit(NamedTuple):
    """A way to lay the key, and how well it does."""

    seated: int
    # Quarter turns clockwise, from 0 to 3.
    turns: int
    # The lock's row under the top row of the turned key. It may be negative.
    row: int
    # The lock's column under the left column of the turned key. It may be negative.
    column: int


def turn_clockwise(grid: list[list[int]]) -> list[list[int]]:
    """Each column, read from the bottom up, becomes a row."""
    return [list(column) for column in zip(*reversed(grid))]


def count_seated(lock: list[list[int]], key: list[list[int]], top: int, left: int) -> int:
    """Counts the pins that this placement seats. An invalid one is worth 0."""
    seated = 0
    for row, pins in enumerate(key, top):
        for column, pin in enumerate(pins, left):
            if pin > 0 and 0 <= row < len(lock) and 0 <= column < len(lock[0]):
                if pin > lock[row][column]:
                    return 0
                if pin == lock[row][column]:
                    seated += 1
    return seated


def solve(lock: list[list[int]], key: list[list[int]]) -> Fit | None:
    """Gets the depths of the lock's holes and the lengths of the key's pins, with 0
    for none.
    Returns the best placement, or `None` if no valid placement has a seated pin.
    """
    best: Fit | None = None
    for turns in range(4):
        for top in range(1 - len(key), len(lock)):
            for left in range(1 - len(key[0]), len(lock[0])):
                seated = count_seated(lock, key, top, left)
                if seated > (best.seated if best else 0):
                    best = Fit(seated, turns, top, left)
        key = turn_clockwise(key)
    return best
