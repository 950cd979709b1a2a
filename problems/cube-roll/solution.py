"""A simulation. The board never changes, so neither does a cell's score: find each region once,
with a flood fill, before the first roll. Opposite faces sum to 7, so three faces are enough to
follow the die.

O(N² + M) time, O(N²) memory.
"""

# Clockwise, so that adding 1 to a heading turns it right, and adding 2 reverses it.
NORTH, EAST, SOUTH, WEST = range(4)
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]

Cell = tuple[int, int]


def solve(board: list[list[int]], turns: int) -> int:
    """Returns the die's total score."""
    values = {(r, c): value for r, row in enumerate(board) for c, value in enumerate(row)}
    scores = cell_scores(values)
    top, south, east = 1, 2, 3
    cell = (0, 0)
    heading = EAST
    total = 0

    for _ in range(turns):
        if step(cell, heading) not in values:
            heading = (heading + 2) % 4
        cell = step(cell, heading)
        total += scores[cell]

        # Both faces are assigned at once, so that neither is read after it has changed.
        if heading == NORTH:
            top, south = south, 7 - top
        elif heading == SOUTH:
            top, south = 7 - south, top
        elif heading == EAST:
            top, east = 7 - east, top
        else:
            top, east = east, 7 - top

        bottom = 7 - top
        if bottom > values[cell]:
            heading = (heading + 1) % 4
        elif bottom < values[cell]:
            heading = (heading - 1) % 4
    return total


def step(cell: Cell, heading: int) -> Cell:
    row, column = cell
    down, right = STEPS[heading]
    return row + down, column + right


def cell_scores(values: dict[Cell, int]) -> dict[Cell, int]:
    """What landing on each cell is worth: its value times the size of its region."""
    scores: dict[Cell, int] = {}
    for start, value in values.items():
        if start not in scores:
            region = explore_region(values, start)
            for cell in region:
                scores[cell] = value * len(region)
    return scores


def explore_region(values: dict[Cell, int], start: Cell) -> set[Cell]:
    region = {start}
    stack = [start]
    while stack:
        cell = stack.pop()
        for heading in (NORTH, EAST, SOUTH, WEST):
            neighbour = step(cell, heading)
            if values.get(neighbour) == values[start] and neighbour not in region:
                region.add(neighbour)
                stack.append(neighbour)
    return region
