"""A fixed window counter. Time never goes back, so a client needs only its count in its latest
window, and the expiry of that window. Both methods read the count through `_used`.

O(1) expected time for each call; O(c) memory for c clients.
"""

from __future__ import annotations

from typing import NamedTuple


class Usage(NamedTuple):
    """How many requests a client has made in its latest window, and when that window ends."""

    requests: int
    expiry: int


class Limiter:
    """Limits the requests of each client, in fixed windows."""

    def __init__(self, limit: int, window: int) -> None:
        self.limit = limit
        self.window = window
        self.usage: dict[str, Usage] = {}

    def allow(self, client: str, now: int) -> bool:
        """Allows one request if `remaining` is at least 1. A refused request does not count."""
        if self.remaining(client, now) < 1:
            return False
        expiry = now - now % self.window + self.window
        self.usage[client] = Usage(self._used(client, now) + 1, expiry)
        return True

    def remaining(self, client: str, now: int) -> int:
        """How many more requests `client` could make at `now`."""
        return self.limit - self._used(client, now)

    def _used(self, client: str, now: int) -> int:
        usage = self.usage.get(client)
        if usage is None or usage.expiry <= now:
            return 0
        return usage.requests
