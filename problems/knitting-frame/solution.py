"""A history for each needle, and binary search. Store only the changes of wool, each with the first
row that it affects. A stitch has the colour of the last change at or before its row.

O(1) time for `load` and `knit`, O(log q) for `stitch`, and O(n + q) memory.
"""

from __future__ import annotations

from bisect import bisect_right


class Frame:
    """A knitting frame with a line of needles. Needles and rows count from 0."""

    def __init__(self, needles: int) -> None:
        self.knitted = 0
        # Needle i was given colours[i][j] just before row starts[i][j].
        self.starts: list[list[int]] = [[] for _ in range(needles)]
        self.colours: list[list[int]] = [[] for _ in range(needles)]

    def load(self, needle: int, colour: int) -> None:
        """Gives `needle` wool of `colour` for the rows still to come."""
        self.starts[needle].append(self.knitted)
        self.colours[needle].append(colour)

    def knit(self, rows: int) -> None:
        """Makes `rows` more rows."""
        self.knitted += rows

    def stitch(self, needle: int, row: int) -> int | None:
        """Returns the colour of the stitch that `needle` made in `row`, if it made one."""
        if row >= self.knitted:
            return None
        # Of several loads before the same row, bisect_right passes all, so the last one wins.
        loads = bisect_right(self.starts[needle], row)
        return self.colours[needle][loads - 1] if loads > 0 else None
