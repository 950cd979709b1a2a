"""Extract a helper: one method lists the keys with a prefix, in order. All three new methods use
it, so the rule for a match is in one place. A scan then filters, cuts and formats.

O(n log n) time for the slowest call; O(n) memory for n keys.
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

    def scan(self, prefix: str, after: str, limit: int) -> list[str]:
        """The first `limit` matching keys that are greater than `after`, as `key=value`."""
        keys = [key for key in self._keys_with(prefix) if key > after]
        return [f"{key}={self.entries[key].value}" for key in keys[:limit]]

    def total(self, prefix: str) -> int:
        """The sum of the values of the matching keys."""
        return sum(self.entries[key].value for key in self._keys_with(prefix))

    def remove_all(self, prefix: str) -> int:
        """Removes the matching keys. Returns how many there were."""
        keys = self._keys_with(prefix)
        for key in keys:
            self.remove(key)
        return len(keys)

    def _keys_with(self, prefix: str) -> list[str]:
        """The keys that start with `prefix`, in order, as a new list."""
        return sorted(key for key in self.entries if key.startswith(prefix))
