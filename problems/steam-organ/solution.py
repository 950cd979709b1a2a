"""Binary search for a peak. Each song adds no more than the one before, so the profit rises, may
stay level, and then falls. Stop before the first song that adds no more than it costs.

O(q log n) time, and no memory but the answers.
"""


def best_tunes(takings: list[int], cost: int) -> int:
    """Returns the fewest songs that make the greatest profit in one town."""
    low, high = 0, len(takings) - 1
    while low < high:
        tunes = (low + high) // 2
        if takings[tunes + 1] - takings[tunes] > cost:  # The profit still rises here.
            low = tunes + 1
        else:
            high = tunes
    return low


def solve(takings: list[int], costs: list[int]) -> list[int]:
    """Returns the best number of songs for each town."""
    return [best_tunes(takings, cost) for cost in costs]
