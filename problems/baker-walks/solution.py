"""Dynamic programming on a grid. The last step to a corner comes from above or from the left, so
its number of walks is the sum of those two corners' numbers. One row of the table is enough.

O(r·c) time; O(c) memory.
"""


def solve(rows: int, columns: int) -> int:
    """Gets the number of rows and the number of columns of street corners.
    Returns the number of different walks from home to the bakery.
    """
    # Base case: one straight walk reaches each corner of the first row.
    ways = [1] * columns
    for _ in range(1, rows):
        for column in range(1, columns):
            # This entry still holds the row above. The one on its left is already new.
            ways[column] += ways[column - 1]
    return ways[-1]
