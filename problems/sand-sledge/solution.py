"""Multi-source search from the border, with every move reversed. One search from all the cells of
a side finds every cell that can reach that side, so four searches do for the whole grid.

O(r * c) time and memory.
"""


def solve(heights: list[list[int]], climb: int) -> list[int]:
    """Gets the heights of the cells, and the most that the sledge can climb in one
    move.
    Returns five counts: the cells from which exactly 0, 1, 2, 3 and 4 sides can
    be reached.
    """
    rows, cols = len(heights), len(heights[0])
    sides = [
        [(0, col) for col in range(cols)],
        [(rows - 1, col) for col in range(cols)],
        [(row, 0) for row in range(rows)],
        [(row, cols - 1) for row in range(rows)],
    ]
    reached = [[0] * cols for _ in range(rows)]  # How many sides each cell can reach.
    for side in sides:
        seen = set(side)
        stack = list(side)
        while stack:
            row, col = stack.pop()
            reached[row][col] += 1
            for r, c in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
                if not (0 <= r < rows and 0 <= c < cols) or (r, c) in seen:
                    continue
                # The sledge would move from (r, c) to (row, col).
                if heights[row][col] - heights[r][c] <= climb:
                    seen.add((r, c))
                    stack.append((r, c))

    counts = [0] * 5
    for line in reached:
        for total in line:
            counts[total] += 1
    return counts
