"""Depth-first search with memoisation, for the longest path in a directed acyclic graph. Every jump
goes up, so the best climb from a cell does not depend on how the goat got there.

O(r * c) time and memory.
"""


def solve(heights: list[list[int]], leap: int) -> int:
    """Returns the most cells on one climb, the first included."""
    rows, cols = len(heights), len(heights[0])
    known = [[0] * cols for _ in range(rows)]  # A climb has a cell, so 0 can mean "not yet".

    # This can go r * c calls deep. Elsewhere, it would need `sys.setrecursionlimit`.
    def longest_from(row: int, col: int) -> int:
        if known[row][col] == 0:
            onward = 0
            for r, c in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
                on_grid = 0 <= r < rows and 0 <= c < cols
                if on_grid and 1 <= heights[r][c] - heights[row][col] <= leap:
                    onward = max(onward, longest_from(r, c))
            known[row][col] = 1 + onward
        return known[row][col]

    return max(longest_from(row, col) for row in range(rows) for col in range(cols))
