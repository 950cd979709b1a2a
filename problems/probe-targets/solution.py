"""Top k with a heap. Squared distances come in the same order as distances, and are exact. A
max-heap holds the k best pairs of squared distance and index so far, with the worst on top.

O(n log k) time and O(k) memory.
"""

import heapq
from typing import NamedTuple


class Point(NamedTuple):
    """A position in space."""

    x: int
    y: int
    z: int


def solve(probe: Point, rocks: list[Point], photographs: int) -> list[int]:
    """Returns the indices of the nearest rocks, in increasing order."""
    nearest: list[tuple[int, int]] = []  # Both parts are negated, as heapq keeps the least on top.
    for index, rock in enumerate(rocks):
        squared = (rock.x - probe.x) ** 2 + (rock.y - probe.y) ** 2 + (rock.z - probe.z) ** 2
        heapq.heappush(nearest, (-squared, -index))
        if len(nearest) > photographs:
            heapq.heappop(nearest)
    return sorted(-index for _, index in nearest)
