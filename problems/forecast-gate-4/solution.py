"""A request log with costs. The log and the receipt share one object, so a refund only sets its
cost to 0. `allow` and `wait_time` are the case of cost 1. To find a wait, go from the newest
request back: the first one that does not fit beside the new cost must stop counting.

O(r n) time for a call, where the tier has r rules; O(n) memory after n calls.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple


@dataclass
class Request:
    """An allowed request. Its cost is 0 once it is refunded."""

    time: int
    cost: int


@dataclass
class Client:
    """A client's settings, and all its allowed requests, oldest first."""

    tier: str = "basic"
    sliding: bool = False
    log: list[Request] = field(default_factory=list)


class Rule(NamedTuple):
    """At most `limit` units in `window` seconds. It reads a log, and changes nothing."""

    limit: int
    window: int

    def expiry(self, client: Client, time: int) -> int:
        """When a request made at `time` stops counting."""
        start = time if client.sliding else time - time % self.window
        return start + self.window

    def counted(self, client: Client, now: int) -> Iterator[Request]:
        """The requests that count at `now`, newest first."""
        for request in reversed(client.log):
            if self.expiry(client, request.time) <= now:
                break
            yield request

    def remaining(self, client: Client, now: int) -> int:
        """How many more units this rule allows at `now`."""
        used = sum(request.cost for request in self.counted(client, now))
        return max(0, self.limit - used)

    def wait_time(self, client: Client, cost: int, now: int) -> int:
        """The seconds until this rule has room for `cost`, which is at most `limit`."""
        room = self.limit - cost
        for request in self.counted(client, now):
            if request.cost > room:
                return self.expiry(client, request.time) - now
            room -= request.cost
        return 0


class Limiter:
    """Limits the requests of each client, by the rules of its tier."""

    def __init__(self, limit: int, window: int) -> None:
        # For each tier, its rules by their windows.
        self.tiers = {"basic": {window: Rule(limit, window)}}
        self.clients: defaultdict[str, Client] = defaultdict(Client)
        # A receipt's number is its index.
        self.receipts: list[Request] = []

    def allow(self, client: str, now: int) -> bool:
        """Allows one request if `remaining` is at least 1. A refused request does not count."""
        return self._admit(client, 1, now) is not None

    def remaining(self, client: str, now: int) -> int:
        """How many more units `client` could use at `now`."""
        record = self.clients[client]
        rules = self.tiers[record.tier].values()
        return min(rule.remaining(record, now) for rule in rules)

    def set_sliding(self, client: str, sliding: bool) -> None:
        """Chooses how all the requests of `client` are counted, also the earlier ones."""
        self.clients[client].sliding = sliding

    def wait_time(self, client: str, now: int) -> int:
        """The fewest seconds from `now` until `allow` would return true."""
        wait = self.wait_time_for(client, 1, now)
        assert wait is not None, "every limit is at least 1"
        return wait

    def set_rule(self, tier: str, limit: int, window: int) -> None:
        """Adds a rule to `tier`, in place of any rule with the same window."""
        self.tiers.setdefault(tier, {})[window] = Rule(limit, window)

    def set_tier(self, client: str, tier: str) -> bool:
        """Moves `client` to `tier`. False if there is no such tier."""
        if tier not in self.tiers:
            return False
        self.clients[client].tier = tier
        return True

    def charge(self, client: str, cost: int, now: int) -> int | None:
        """Allows a request of this cost and returns its receipt, or `None` if it does not fit."""
        request = self._admit(client, cost, now)
        if request is None:
            return None
        self.receipts.append(request)
        return len(self.receipts) - 1

    def refund(self, receipt: int) -> bool:
        """Takes back a request. False if the receipt was not given, or is already refunded."""
        if receipt >= len(self.receipts) or self.receipts[receipt].cost == 0:
            return False
        self.receipts[receipt].cost = 0
        return True

    def wait_time_for(self, client: str, cost: int, now: int) -> int | None:
        """The fewest seconds from `now` until `cost` fits, or `None` if it never does."""
        record = self.clients[client]
        rules = self.tiers[record.tier].values()
        if any(cost > rule.limit for rule in rules):
            return None
        return max(rule.wait_time(record, cost, now) for rule in rules)

    def _admit(self, client: str, cost: int, now: int) -> Request | None:
        """Logs a request, if every rule has room for it."""
        if self.remaining(client, now) < cost:
            return None
        request = Request(now, cost)
        self.clients[client].log.append(request)
        return request
