"""A request log for each client, and rules that only read it. A new rule may have a longer window,
so no request is ever dropped. The log is sorted, so binary search finds the requests that count.
The strictest rule decides: the least room, and the longest wait.

O(r log n) time for a call, where the tier has r rules; O(n) memory after n calls.
"""

from __future__ import annotations

from bisect import bisect_left
from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple


@dataclass
class Client:
    """A client's settings, and the times of all its allowed requests, oldest first."""

    tier: str = "basic"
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
    """Limits the requests of each client, by the rules of its tier."""

    def __init__(self, limit: int, window: int) -> None:
        # For each tier, its rules by their windows.
        self.tiers = {"basic": {window: Rule(limit, window)}}
        self.clients: defaultdict[str, Client] = defaultdict(Client)

    def allow(self, client: str, now: int) -> bool:
        """Allows one request if `remaining` is at least 1. A refused request does not count."""
        if self.remaining(client, now) < 1:
            return False
        self.clients[client].log.append(now)
        return True

    def remaining(self, client: str, now: int) -> int:
        """How many more requests `client` could make at `now`."""
        record = self.clients[client]
        rules = self.tiers[record.tier].values()
        return min(rule.remaining(record, now) for rule in rules)

    def set_sliding(self, client: str, sliding: bool) -> None:
        """Chooses how all the requests of `client` are counted, also the earlier ones."""
        self.clients[client].sliding = sliding

    def wait_time(self, client: str, now: int) -> int:
        """The fewest seconds from `now` until `allow` would return true."""
        record = self.clients[client]
        rules = self.tiers[record.tier].values()
        return max(rule.wait_time(record, now) for rule in rules)

    def set_rule(self, tier: str, limit: int, window: int) -> None:
        """Adds a rule to `tier`, in place of any rule with the same window."""
        self.tiers.setdefault(tier, {})[window] = Rule(limit, window)

    def set_tier(self, client: str, tier: str) -> bool:
        """Moves `client` to `tier`. False if there is no such tier."""
        if tier not in self.tiers:
            return False
        self.clients[client].tier = tier
        return True
