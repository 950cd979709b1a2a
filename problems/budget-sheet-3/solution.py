"""Depth-first search (DFS) with memoization and cycle detection. A cell counts as broken while its
value is being worked out, so a formula that comes back to it is broken too. Each call starts a new
memo, so no value is out of date. A cell is on a cycle if it is one of its own inputs.

O(c² log c) time for `cycle_cells`, and O(c log c) for other calls; O(c) memory for c cells.
"""

from __future__ import annotations

import re
from typing import NamedTuple


class Formula(NamedTuple):
    """The sum of a formula's numbers, and the cells that it names, each with a sign of 1 or -1."""

    constant: int
    references: list[tuple[int, str]]


def parse(text: str) -> Formula:
    """Reads a formula such as `A1+B2-5`."""
    constant = 0
    references = []
    for operator, term in re.findall(r"([+-]?)(\w+)", text):
        sign = -1 if operator == "-" else 1
        if term.isdigit():
            constant += sign * int(term)
        else:
            references.append((sign, term))
    return Formula(constant, references)


def rectangle(first: str, last: str) -> list[str]:
    """The names of the cells from `first` (top left) to `last` (bottom right)."""
    columns = range(ord(first[0]), ord(last[0]) + 1)
    rows = range(int(first[1:]), int(last[1:]) + 1)
    return [f"{chr(column)}{row}" for column in columns for row in rows]


class Sheet:
    """A spreadsheet with columns `A` to `E` and rows `1` to `5`."""

    def __init__(self) -> None:
        self.cells: dict[str, Formula] = {}

    def set_number(self, cell: str, number: int) -> None:
        """Puts `number` in `cell`, in place of what was there."""
        self.cells[cell] = Formula(number, [])

    def set_formula(self, cell: str, formula: str) -> None:
        """Puts `formula` in `cell`, in place of what was there."""
        self.cells[cell] = parse(formula)

    def clear(self, cell: str) -> bool:
        """Empties `cell`. False if it was already empty."""
        return self.cells.pop(cell, None) is not None

    def get(self, cell: str) -> int | None:
        """The value of `cell`, or `None` if it is empty or broken."""
        return self._value(cell, {}) if cell in self.cells else None

    def total(self, first: str, last: str) -> int:
        """The sum of the values in the rectangle from `first` to `last`."""
        memo: dict[str, int | None] = {}
        return sum(self._value(cell, memo) or 0 for cell in rectangle(first, last))

    def inputs(self, cell: str) -> list[str]:
        """The cells that `cell` depends on, directly or not, sorted as text."""
        seen: set[str] = set()
        stack = [cell]
        while stack:
            for _, name in self._formula(stack.pop()).references:
                if name not in seen:
                    seen.add(name)
                    stack.append(name)
        return sorted(seen)

    def cycle_cells(self) -> list[str]:
        """The cells that depend on themselves, sorted as text."""
        return sorted(cell for cell in self.cells if cell in self.inputs(cell))

    def broken_cells(self) -> list[str]:
        """The cells that are on a cycle or depend on one, sorted as text."""
        memo: dict[str, int | None] = {}
        return sorted(cell for cell in self.cells if self._value(cell, memo) is None)

    def _formula(self, cell: str) -> Formula:
        """What `cell` holds. An empty cell counts as 0."""
        return self.cells.get(cell, Formula(0, []))

    def _value(self, cell: str, memo: dict[str, int | None]) -> int | None:
        """The value of `cell` in a formula, or `None` if it is broken."""
        if cell in memo:
            return memo[cell]
        # Broken, until all the cells that it names have a value.
        memo[cell] = None
        result, references = self._formula(cell)
        for sign, name in references:
            value = self._value(name, memo)
            if value is None:
                return None
            result += sign * value
        memo[cell] = result
        return result
