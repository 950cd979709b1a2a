"""One source of truth: a hash map from each key to a small record. A key with the value 0 is not a
missing key, so test whether the record exists, and never its value.

O(1) expected time for each call; O(n) memory for n keys.
"""

from __future__ import annotations

from dataclasses import dataclass


@dataclass
class Entry:
    value: int


class Store:
    """Whole numbers, each under a key.
    One store is made, and then gets the calls in order.
    """

    def __init__(self) -> None:
        """An empty store."""
        self.entries: dict[str, Entry] = {}

    def put(self, key: str, value: int) -> None:
        """Stores `value` under `key`, in place of any old value."""
        self.entries[key] = Entry(value)

    def get(self, key: str) -> int | None:
        """The value of `key`, or `None` if the key is missing."""
        entry = self.entries.get(key)
        return None if entry is None else entry.value

    def add(self, key: str, amount: int) -> int:
        """Adds `amount` to the value of `key`, and returns the new value. A missing key
        is first created with the value 0.
        """
        entry = self.entries.setdefault(key, Entry(0))
        entry.value += amount
        return entry.value

    def remove(self, key: str) -> bool:
        """Removes `key`. Returns whether it was there."""
        return self.entries.pop(key, None) is not None
