"""A hash map from a cell's name to its number. An empty cell has no entry, so 0 is not empty.
`total` reads each cell through `get`, which alone knows how a value is found.

O(c) time for `total`, and O(1) expected for other calls; O(c) memory for c cells.
"""

from __future__ import annotations


def rectangle(first: str, last: str) -> list[str]:
    """The names of the cells from `first` (top left) to `last` (bottom right)."""
    columns = range(ord(first[0]), ord(last[0]) + 1)
    rows = range(int(first[1:]), int(last[1:]) + 1)
    return [f"{chr(column)}{row}" for column in columns for row in rows]


class Sheet:
    """A spreadsheet with columns `A` to `E` and rows `1` to `5`."""

    def __init__(self) -> None:
        self.cells: dict[str, int] = {}

    def set_number(self, cell: str, number: int) -> None:
        """Puts `number` in `cell`, in place of what was there."""
        self.cells[cell] = number

    def clear(self, cell: str) -> bool:
        """Empties `cell`. False if it was already empty."""
        return self.cells.pop(cell, None) is not None

    def get(self, cell: str) -> int | None:
        """The value of `cell`, or `None` if it is empty."""
        return self.cells.get(cell)

    def total(self, first: str, last: str) -> int:
        """The sum of the values in the rectangle from `first` to `last`."""
        return sum(self.get(cell) or 0 for cell in rectangle(first, last))
