"""Undo and redo stacks. A step maps cells to new contents, and applying it gives the inverse step,
which takes it back. Values are computed on read, so only contents need to be restored.

O(c² log c) time for `cycle_cells`, and O(c log c) for other calls; O(n c) memory for c cells and n
calls.
"""

from __future__ import annotations

import re
from typing import NamedTuple, Union


class Formula(NamedTuple):
    """The sum of a formula's numbers, and the cells that it names, each with a sign of 1 or -1."""

    constant: int
    references: list[tuple[int, str]]


# Cells, each with the content to put there. `None` empties the cell.
Step = dict[str, Union[int, Formula, None]]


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
        # `freeze` tells the number 7 from the formula `7`, so a number is stored as it is.
        self.cells: dict[str, int | Formula] = {}
        self.undo_stack: list[Step] = []
        self.redo_stack: list[Step] = []

    def set_number(self, cell: str, number: int) -> None:
        """Puts `number` in `cell`, in place of what was there."""
        self._edit({cell: number})

    def set_formula(self, cell: str, formula: str) -> None:
        """Puts `formula` in `cell`, in place of what was there."""
        self._edit({cell: parse(formula)})

    def clear(self, cell: str) -> bool:
        """Empties `cell`. False if it was already empty."""
        return self.clear_range(cell, cell) > 0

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

    def clear_range(self, first: str, last: str) -> int:
        """Empties the rectangle, and returns how many of its cells were not empty."""
        step: Step = {cell: None for cell in rectangle(first, last) if cell in self.cells}
        self._edit(step)
        return len(step)

    def freeze(self, first: str, last: str) -> int:
        """Replaces each formula in the rectangle by its value, unless broken. Returns how many."""
        memo: dict[str, int | None] = {}
        step: Step = {}
        for cell in rectangle(first, last):
            value = self._value(cell, memo)
            if value is not None and isinstance(self.cells.get(cell), Formula):
                step[cell] = value
        self._edit(step)
        return len(step)

    def undo(self) -> bool:
        """Takes back the latest step that is not undone. False if there is none."""
        if not self.undo_stack:
            return False
        self.redo_stack.append(self._apply(self.undo_stack.pop()))
        return True

    def redo(self) -> bool:
        """Brings back the step that was undone most recently. False if there is none."""
        if not self.redo_stack:
            return False
        self.undo_stack.append(self._apply(self.redo_stack.pop()))
        return True

    def _edit(self, step: Step) -> None:
        """Applies and records a new step, unless it is empty."""
        if step:
            self.undo_stack.append(self._apply(step))
            self.redo_stack.clear()

    def _apply(self, step: Step) -> Step:
        """Every change goes through here. Returns the step that takes it back."""
        inverse: Step = {}
        for cell, content in step.items():
            inverse[cell] = self.cells.pop(cell, None)
            if content is not None:
                self.cells[cell] = content
        return inverse

    def _formula(self, cell: str) -> Formula:
        """What `cell` holds, as a formula. An empty cell counts as 0."""
        content = self.cells.get(cell, 0)
        return content if isinstance(content, Formula) else Formula(content, [])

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
