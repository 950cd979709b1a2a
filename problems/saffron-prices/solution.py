"""The next greater element, by a monotonic stack. A dearer day sells every cheaper jar before it,
so among the unsold jars the newest is always the cheapest, and each day sells some from the top.

O(n) time, as each day is pushed once and popped at most once; O(n) memory.
"""


def solve(prices: list[int]) -> list[int]:
    """Returns, for each day, the days until a strictly higher price, or 0 if none comes."""
    waits = [0] * len(prices)  # A jar that is never sold keeps its 0.
    unsold: list[int] = []
    for today, price in enumerate(prices):
        while unsold and prices[unsold[-1]] < price:
            bought = unsold.pop()
            waits[bought] = today - bought
        unsold.append(today)
    return waits
