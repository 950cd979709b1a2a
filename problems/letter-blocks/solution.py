"""Backtracking on a grid: a depth-first search from each block. A block is marked while the trail
is on it and unmarked on the way back, so that other trails can use it.

O(r c 3^L) time for a word of L letters, and far less on a tray so small. O(r c) memory.
"""


def solve(tray: list[list[str]], word: str) -> int:
    """Gets the tray, with `?` for a blank block, and the word.
    Returns the number of trails that spell the word.
    """
    rows, columns = len(tray), len(tray[0])
    on_trail = [[False] * columns for _ in range(rows)]

    def count_from(row: int, column: int, place: int) -> int:
        """Counts the ways to spell `word[place:]`, starting on this block."""
        if not (0 <= row < rows and 0 <= column < columns) or on_trail[row][column]:
            return 0
        if tray[row][column] not in (word[place], "?"):
            return 0
        if place == len(word) - 1:
            return 1
        on_trail[row][column] = True
        trails = 0
        for down, right in (-1, 0), (1, 0), (0, -1), (0, 1):
            trails += count_from(row + down, column + right, place + 1)
        on_trail[row][column] = False
        return trails

    return sum(count_from(row, column, 0) for row in range(rows) for column in range(columns))
