"""Minimax with memoisation. A position is the first basket left and the record. The player to move
gets all the apples that are left, except those that the other player then gets.

O(n³) time; O(n²) memory.
"""

from functools import cache


def solve(baskets: list[int]) -> int:
    """Gets the number of apples in each basket, from the front of the row.
    Returns the number of apples that the first player gets.
    """
    n = len(baskets)
    suffix_sums = [0] * (n + 1)
    for i in reversed(range(n)):
        suffix_sums[i] = baskets[i] + suffix_sums[i + 1]

    @cache
    def best(start: int, record: int) -> int:
        """The most apples that the player to move gets from `baskets[start:]`."""
        if start + 2 * record >= n:
            return suffix_sums[start]
        most = 0
        for taken in range(1, 2 * record + 1):
            other_gets = best(start + taken, max(record, taken))
            most = max(most, suffix_sums[start] - other_gets)
        return most

    return best(0, 1)
