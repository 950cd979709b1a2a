"""Flood fill from the border. The air that the fill reaches is open, so all other air is closed.
The fill is a depth-first search with its own stack, since one pocket can be very long.

O(rows * cols) time and memory.
"""

STONE = "#"
AIR = "."
# Air that the fill has reached. The last pass changes it back.
REACHED = "o"


def solve(wall: list[list[str]]) -> None:
    """Gets the wall, with `#` for stone and `.` for air. It changes the grid in
    place, so that every pocket of air with no cell on the border becomes `#`.
    """
    rows, cols = len(wall), len(wall[0])
    stack: list[tuple[int, int]] = []

    def visit(row: int, col: int) -> None:
        if 0 <= row < rows and 0 <= col < cols and wall[row][col] == AIR:
            wall[row][col] = REACHED
            stack.append((row, col))

    for row in range(rows):
        visit(row, 0)
        visit(row, cols - 1)
    for col in range(cols):
        visit(0, col)
        visit(rows - 1, col)

    while stack:
        row, col = stack.pop()
        visit(row - 1, col)
        visit(row + 1, col)
        visit(row, col - 1)
        visit(row, col + 1)

    for row in range(rows):
        for col in range(cols):
            wall[row][col] = AIR if wall[row][col] == REACHED else STONE
