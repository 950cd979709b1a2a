"""Binary search for a peak. Each tune adds no more than the one before, so the profit rises, may
stay level, and then falls. Stop before the first tune that adds no more than it costs.

O(q log n) time, and no memory but the answers.
"""


def best_tunes(takings: list[int], cost: int) -> int:
    """Returns the fewest tunes that make the greatest profit at one fair."""
    low, high = 0, len(takings) - 1
    while low < high:
        tunes = (low + high) // 2
        if takings[tunes + 1] - takings[tunes] > cost:  # The profit still rises here.
            low = tunes + 1
        else:
            high = tunes
    return low


def solve(takings: list[int], costs: list[int]) -> list[int]:
    """Returns the best number of tunes for each fair."""
    return [best_tunes(takings, cost) for cost in costs]
