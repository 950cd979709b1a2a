"""A least-frequently-used (LFU) cache. Each use count has a list of its contacts, in order of last
use. A use moves a contact to the next list, and a new contact has one use. So the smallest count
only goes up by 1 or back to 1, and needs no search.

O(1) expected time for each call; O(c) memory.
"""

from __future__ import annotations

from collections import OrderedDict, defaultdict


class DialList:
    """A phone's list of contacts, each with a number."""

    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.uses_of: dict[int, int] = {}
        # For each use count, the contacts and their numbers, oldest use first. An `OrderedDict` is
        # a hash map with a doubly linked list.
        self.lists: defaultdict[int, OrderedDict[int, int]] = defaultdict(OrderedDict)
        self.min_uses = 0

    def get(self, contact: int) -> int | None:
        """The number of `contact`, or `None` if it is not on the list. Finding it is one use."""
        if contact not in self.uses_of:
            return None
        number = self.lists[self.uses_of[contact]][contact]
        self._use(contact, number)
        return number

    def put(self, contact: int, number: int) -> None:
        """Stores `number` for `contact`, which is one use. A full list first makes room."""
        if contact in self.uses_of:
            self._use(contact, number)
            return
        if len(self.uses_of) == self.capacity:
            oldest = next(iter(self.lists[self.min_uses]))
            self._remove(oldest)
        self._add(contact, number, 1)
        self.min_uses = 1

    def _use(self, contact: int, number: int) -> None:
        uses = self._remove(contact)
        self._add(contact, number, uses + 1)
        if self.min_uses not in self.lists:
            self.min_uses += 1

    def _add(self, contact: int, number: int, uses: int) -> None:
        self.uses_of[contact] = uses
        self.lists[uses][contact] = number

    def _remove(self, contact: int) -> int:
        """Takes `contact` off the list, and returns its use count."""
        uses = self.uses_of.pop(contact)
        del self.lists[uses][contact]
        if not self.lists[uses]:
            del self.lists[uses]
        return uses
