"""Refilling never hurts, so every part of the walk starts with a full box, and the walker can go
between any two places at most 1000 m apart. That is a graph: search it breadth-first from home.

O(n²) time, as every pair of places is a possible edge; O(n) memory.
"""

from collections import deque
from typing import NamedTuple

# The number of bottles in a full box.
BOTTLES = 20
# How far one bottle takes the walker.
METRES_PER_BOTTLE = 50
LONGEST_LEG = BOTTLES * METRES_PER_BOTTLE


class Point(NamedTuple):
    """A place, in metres."""

    x: int
    y: int


def solve(home: Point, stores: list[Point], festival: Point) -> bool:
    """Returns whether the walker can reach the festival with enough beer."""
    seen = {home}
    queue = deque([home])
    while queue:
        here = queue.popleft()
        if distance(here, festival) <= LONGEST_LEG:
            return True
        for store in stores:
            if store not in seen and distance(here, store) <= LONGEST_LEG:
                # Marked on the way into the queue, so that no store is queued twice.
                seen.add(store)
                queue.append(store)
    return False


def distance(a: Point, b: Point) -> int:
    """The Manhattan distance, in metres."""
    return abs(a.x - b.x) + abs(a.y - b.y)
