"""Dynamic programming over intervals. Between two standing supports, choose the pole that is
removed last. Its span is then known, and it keeps the poles on its two sides independent.

O(n^3) time and O(n^2) memory.
"""

from typing import NamedTuple


class Pole(NamedTuple):
    """A pole between the two offices."""

    # Its distance from the west office.
    position: int
    # The fee for removing it, for each unit of the span that this leaves.
    rate: int


def solve(length: int, poles: list[Pole]) -> int:
    """Returns the least total fee for removing all the poles."""
    supports = [Pole(0, 0), *poles, Pole(length, 0)]
    count = len(supports)
    # least[west][east] is the least fee for the poles between those two, while both stand.
    least = [[0] * count for _ in range(count)]
    for width in range(2, count):
        for west in range(count - width):
            east = west + width
            span = supports[east].position - supports[west].position
            least[west][east] = min(
                least[west][last] + least[last][east] + supports[last].rate * span
                for last in range(west + 1, east)
            )
    return least[0][-1]
