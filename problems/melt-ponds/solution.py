"""Flood fill. Scan the grid in reading order. A wet cell that no fill has reached is the first
cell of a new pond, and one search from it finds the rest. An explicit stack keeps a long pond from
overflowing the call stack.

O(r * c) time and memory.
"""


def solve(depths: list[list[int]]) -> list[int]:
    """Gets the depth of water in each cell, from 0 (dry) to 9.
    Returns the volume of each pond, in the reading order of the ponds' first
    cells.
    """
    rows, cols = len(depths), len(depths[0])
    seen = [[False] * cols for _ in range(rows)]

    def fill(first_row: int, first_col: int) -> int:
        """Marks the pond of this cell as seen, and returns its volume."""
        seen[first_row][first_col] = True
        stack = [(first_row, first_col)]
        volume = 0
        while stack:
            row, col = stack.pop()
            volume += depths[row][col]
            for r, c in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
                if 0 <= r < rows and 0 <= c < cols and depths[r][c] > 0 and not seen[r][c]:
                    seen[r][c] = True  # On pushing, so that no cell is counted twice.
                    stack.append((r, c))
        return volume

    volumes = []
    for row in range(rows):
        for col in range(cols):
            if depths[row][col] > 0 and not seen[row][col]:
                volumes.append(fill(row, col))
    return volumes
