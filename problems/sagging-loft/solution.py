"""Dynamic programming, subset sum (0/1 knapsack). The sacks carried must weigh half the total, so
keep the fewest sacks that make each weight up to that half.

O(n * total) time and O(total) memory.
"""

from __future__ import annotations


def solve(weights: list[int]) -> int | None:
    """Returns the fewest sacks to carry to make the sides equal, or `None` if none will do."""
    half, odd = divmod(sum(weights), 2)
    if odd:
        return None
    impossible = len(weights) + 1
    fewest = [0] + [impossible] * half
    for weight in weights:
        for load in range(half, weight - 1, -1):  # Downwards, so that each sack is used once.
            fewest[load] = min(fewest[load], fewest[load - weight] + 1)
    return fewest[half] if fewest[half] < impossible else None
