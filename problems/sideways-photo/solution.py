"""Transpose, then reverse each row. A clockwise turn takes (row, column) to (column, n - 1 - row).
The transpose swaps the two indices and the reversal flips the second, and both need only swaps.

O(n^2) time; O(1) memory.
"""


def solve(photo: list[list[int]]) -> None:
    """Gets the brightness of each pixel of a square photo, with row 0 at the top.
    It changes the grid in place, so that the photo is turned by 90 degrees
    clockwise.
    """
    n = len(photo)
    for row in range(n):
        # Only above the diagonal, so that each pair is swapped once.
        for column in range(row + 1, n):
            photo[row][column], photo[column][row] = photo[column][row], photo[row][column]
    for line in photo:
        line.reverse()
