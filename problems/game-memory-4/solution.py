"""Snapshot by deep copy: one map holds all the state, so copy it with its records, both to save and
to restore. A record holds its time left and not a deadline, so a saved timer stands still.

O(n log n) time for the slowest call; O(n · s) memory, for n different keys and s snapshots.
"""

from __future__ import annotations

from copy import copy
from dataclasses import dataclass


@dataclass
class Entry:
    value: int
    time_left: int | None = None


class Store:
    """Whole numbers, each under a key.
    One store is made, and then gets the calls in order.
    """

    def __init__(self) -> None:
        """An empty store."""
        self.entries: dict[str, Entry] = {}
        self.snapshots: list[dict[str, Entry]] = []

    def put(self, key: str, value: int) -> None:
        """Stores `value` under `key`, in place of any old value. The key then has no timer."""
        self.entries[key] = Entry(value)

    def get(self, key: str) -> int | None:
        """The value of `key`, or `None` if the key is missing."""
        entry = self.entries.get(key)
        return None if entry is None else entry.value

    def add(self, key: str, amount: int) -> int:
        """Adds `amount` to the value of `key`, and returns the new value. A missing key
        is first created with the value 0. A timer stays as it is.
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

    def expire(self, key: str, seconds: int) -> bool:
        """Sets the timer of `key`. Returns false if the key is missing."""
        if key not in self.entries:
            return False
        self.entries[key].time_left = seconds
        return True

    def time_left(self, key: str) -> int | None:
        """The seconds left on the timer, or `None` if the key is missing or has no timer."""
        entry = self.entries.get(key)
        return None if entry is None else entry.time_left

    def advance(self, seconds: int) -> list[str]:
        """Lets `seconds` pass. Returns the keys that expire: the earliest first, then by key."""
        expired: list[tuple[int, str]] = []
        for key, entry in self.entries.items():
            if entry.time_left is None:
                continue
            if entry.time_left <= seconds:
                expired.append((entry.time_left, key))
            else:
                entry.time_left -= seconds
        keys = [key for _, key in sorted(expired)]
        for key in keys:
            self.remove(key)
        return keys

    def snapshot(self) -> int:
        """Saves every key with its value and time left. Returns the snapshot's id."""
        self.snapshots.append({key: copy(entry) for key, entry in self.entries.items()})
        return len(self.snapshots) - 1

    def restore(self, id: int, prefix: str) -> bool:
        """Replaces the matching keys by those of the snapshot. Returns whether it exists."""
        if id >= len(self.snapshots):
            return False
        self.remove_all(prefix)
        for key, entry in self.snapshots[id].items():
            if key.startswith(prefix):
                self.entries[key] = copy(entry)
        return True

    def count_changes(self, id: int) -> int | None:
        """How many keys differ from the snapshot, or `None` if there is no such snapshot."""
        if id >= len(self.snapshots):
            return None
        saved = self.snapshots[id]
        created = sum(key not in saved for key in self.entries)
        changed_or_gone = sum(self.get(key) != entry.value for key, entry in saved.items())
        return created + changed_or_gone

    def _keys_with(self, prefix: str) -> list[str]:
        """The keys that start with `prefix`, in order, as a new list."""
        return sorted(key for key in self.entries if key.startswith(prefix))
