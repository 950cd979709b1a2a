"""A min stack. What lies under a garment cannot change while it is there, so each garment can
remember where the weakest was when it was put on the pile.

O(1) amortised time for each request, and O(q) memory.
"""

from __future__ import annotations

from typing import NamedTuple


class Garment(NamedTuple):
    """A garment's rating, and how many garments lie on top of it."""

    rating: int
    above: int


class Pile:
    """A pile of garments, listed from the bottom up."""

    def __init__(self) -> None:
        self.ratings: list[int] = []
        self.weakest_at: list[int] = []  # For each garment, the weakest at or below it.

    def put(self, rating: int) -> None:
        """Puts a garment of this rating on top."""
        place = len(self.ratings)
        if self.ratings and self.ratings[self.weakest_at[-1]] < rating:
            place = self.weakest_at[-1]
        self.ratings.append(rating)
        self.weakest_at.append(place)

    def take(self) -> int | None:
        """Takes the top garment off and returns its rating, if there is one."""
        if not self.ratings:
            return None
        self.weakest_at.pop()
        return self.ratings.pop()

    def weakest(self) -> Garment | None:
        """Returns the garment of lowest rating, and of several the nearest to the top."""
        if not self.ratings:
            return None
        place = self.weakest_at[-1]
        return Garment(self.ratings[place], len(self.ratings) - 1 - place)
