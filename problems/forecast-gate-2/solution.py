"""A sliding window log. A switch counts old requests again, so a counter is not enough: keep the
time of each allowed request. The log is sorted, so binary search finds the requests that count.

O(log n) expected time for a call; O(n) memory after n calls.
"""

from __future__ import annotations

from bisect import bisect_left
from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple


@dataclass
class Client:
    """A client's kind of window, and the times of all its allowed requests, oldest first."""

    sliding: bool = False
    log: list[int] = field(default_factory=list)


class Rule(NamedTuple):
    """At most `limit` requests in `window` seconds. It reads a log, and changes nothing."""

    limit: int
    window: int

    def expiry(self, client: Client, time: int) -> int:
        """When a request made at `time` stops counting."""
        start = time if client.sliding else time - time % self.window
        return start + self.window

    def remaining(self, client: Client, now: int) -> int:
        """How many more requests this rule allows at `now`."""
        earliest = now - self.window + 1 if client.sliding else now - now % self.window
        used = len(client.log) - bisect_left(client.log, earliest)
        return max(0, self.limit - used)

    def wait_time(self, client: Client, now: int) -> int:
        """The seconds until this rule has room for a request."""
        if self.remaining(client, now) > 0:
            return 0
        # The newest `limit - 1` requests may stay. The one before them has to expire.
        return self.expiry(client, client.log[-self.limit]) - now


class Limiter:
    """Limits the requests of each client, in fixed or sliding windows."""

    def __init__(self, limit: int, window: int) -> None:
        self.rule = Rule(limit, window)
        self.clients: defaultdict[str, Client] = defaultdict(Client)

    def allow(self, client: str, now: int) -> bool:
        """Allows one request if `remaining` is at least 1. A refused request does not count."""
        if self.remaining(client, now) < 1:
            return False
        self.clients[client].log.append(now)
        return True

    def remaining(self, client: str, now: int) -> int:
        """How many more requests `client` could make at `now`."""
        return self.rule.remaining(self.clients[client], now)

    def set_sliding(self, client: str, sliding: bool) -> None:
        """Chooses how all the requests of `client` are counted, also the earlier ones."""
        self.clients[client].sliding = sliding

    def wait_time(self, client: str, now: int) -> int:
        """The fewest seconds from `now` until `allow` would return true."""
        return self.rule.wait_time(self.clients[client], now)
