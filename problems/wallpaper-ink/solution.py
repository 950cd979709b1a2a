"""Two-dimensional prefix sums of one block. A top left corner of the sheet is whole blocks, two
strips of part blocks and one part block. A piece is four such corners, by inclusion-exclusion.

O(r * c + q) time, and O(r * c) memory besides the answer.
"""

from typing import NamedTuple


class Piece(NamedTuple):
    """A piece of the sheet: rows `top` to `bottom` and columns `left` to `right`,
    counted from 0 and with both ends included.
    """

    top: int
    left: int
    bottom: int
    right: int


def solve(block: list[list[int]], pieces: list[Piece]) -> list[int]:
    """Returns the total ink on each piece, in order."""
    height, width = len(block), len(block[0])
    # prefix[i][j] is the ink in the block's first i rows and first j columns.
    prefix = [[0] * (width + 1) for _ in range(height + 1)]
    for i, row in enumerate(block):
        for j, ink in enumerate(row):
            prefix[i + 1][j + 1] = ink + prefix[i][j + 1] + prefix[i + 1][j] - prefix[i][j]

    def corner(rows: int, columns: int) -> int:
        """Returns the ink in the sheet's first `rows` rows and first `columns` columns."""
        down, extra_rows = divmod(rows, height)
        across, extra_columns = divmod(columns, width)
        return (
            down * across * prefix[height][width]
            + down * prefix[height][extra_columns]
            + across * prefix[extra_rows][width]
            + prefix[extra_rows][extra_columns]
        )

    return [
        corner(bottom + 1, right + 1)
        - corner(top, right + 1)
        - corner(bottom + 1, left)
        + corner(top, left)
        for top, left, bottom, right in pieces
    ]
