"""Use the first row and the first column as markers: a 0 there says that its column or its row must
be cleared. Two flags remember whether the first row and the first column had a 0 of their own.

O(rows * columns) time; O(1) memory.
"""


def solve(readings: list[list[int]]) -> None:
    """Gets the reading of each sensor. It changes the grid in place, so that every
    row and every column that had a 0 at the start is all 0.
    """
    rows, columns = len(readings), len(readings[0])
    clear_first_row = 0 in readings[0]
    clear_first_column = any(line[0] == 0 for line in readings)

    for row in range(1, rows):
        for column in range(1, columns):
            if readings[row][column] == 0:
                readings[row][0] = 0
                readings[0][column] = 0

    for row in range(1, rows):
        for column in range(1, columns):
            if readings[row][0] == 0 or readings[0][column] == 0:
                readings[row][column] = 0

    # These come last, because they overwrite the markers.
    if clear_first_row:
        for column in range(columns):
            readings[0][column] = 0
    if clear_first_column:
        for row in range(rows):
            readings[row][0] = 0
