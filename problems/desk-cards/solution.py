"""A least-recently-used (LRU) cache. A dict finds a book's card, and a doubly linked list keeps the
cards in order of use, so that any one can move to the newest end. `collections.OrderedDict` is the
same pair ready made, but an interviewer will usually ask for the list.

O(1) expected time for each request; O(c) memory.
"""

from __future__ import annotations


class Card:
    """A node of the list. It starts as a ring of one."""

    def __init__(self, book: int, shelf: int) -> None:
        self.book = book
        self.shelf = shelf
        self.older: Card = self
        self.newer: Card = self


class CardBox:
    """A box of cards, each of which says on which shelf one book stands."""

    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.card_of: dict[int, Card] = {}
        # A blank card joins the list's ends into a ring, so that every card has two neighbours.
        # Its `newer` is the oldest card, and its `older` the newest.
        self.divider = Card(0, 0)

    def get(self, book: int) -> int | None:
        """The shelf on the card of `book`, or `None` if it has none. That uses the card."""
        card = self.card_of.get(book)
        if card is None:
            return None
        self._unlink(card)
        self._link_as_newest(card)
        return card.shelf

    def put(self, book: int, shelf: int) -> None:
        """Writes `shelf` on the card of `book`, which uses it. A full box first makes room."""
        if book in self.card_of:
            self._unlink(self.card_of[book])
        elif len(self.card_of) == self.capacity:
            oldest = self.divider.newer
            self._unlink(oldest)
            del self.card_of[oldest.book]
        card = Card(book, shelf)
        self.card_of[book] = card
        self._link_as_newest(card)

    def _unlink(self, card: Card) -> None:
        card.older.newer = card.newer
        card.newer.older = card.older

    def _link_as_newest(self, card: Card) -> None:
        newest = self.divider.older
        card.older = newest
        card.newer = self.divider
        newest.newer = card
        self.divider.older = card
