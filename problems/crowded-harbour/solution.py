"""A ship that no rule holds back may as well leave now, and its leaving can free only the ships
right behind it. Ships that are never freed are on a cycle or behind one. This is a topological
sort, by Kahn's algorithm.

O(n + m) time and memory.
"""

from __future__ import annotations

from collections import deque
from typing import NamedTuple


class Rule(NamedTuple):
    """Ship `before` must leave earlier than ship `after`. Ships are counted from 0."""

    before: int
    after: int


def solve(ships: int, rules: list[Rule]) -> list[int] | None:
    """Returns all the ships in an order that keeps the rules, or `None` if there is none."""
    behind: list[list[int]] = [[] for _ in range(ships)]
    waiting_for = [0] * ships
    for before, after in rules:
        # A repeated rule is counted twice here, and so counted down twice below.
        behind[before].append(after)
        waiting_for[after] += 1

    free = deque(ship for ship in range(ships) if waiting_for[ship] == 0)
    order = []
    while free:
        ship = free.popleft()
        order.append(ship)
        for follower in behind[ship]:
            waiting_for[follower] -= 1
            if waiting_for[follower] == 0:
                free.append(follower)
    return order if len(order) == ships else None
