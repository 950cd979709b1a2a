"""Kadane's algorithm. The best routine that ends at a figure either extends the best that ends at
the one before, or starts again. It starts again unless that one scores more than 0, which keeps
it as short as it can be.

O(n) time and O(1) memory.
"""

from typing import NamedTuple


class Routine(NamedTuple):
    """One or more figures that follow each other, with no gaps."""

    # The sum of their marks.
    score: int
    # The number of figures.
    figures: int


def solve(marks: list[int]) -> Routine:
    """Returns the greatest score of a routine, and the fewest figures that reach it."""
    best = Routine(marks[0], 1)
    score = figures = 0  # The best routine that ends at the latest figure.
    for mark in marks:
        if score <= 0:
            score = figures = 0
        score += mark
        figures += 1
        if score > best.score or (score == best.score and figures < best.figures):
            best = Routine(score, figures)
    return best
