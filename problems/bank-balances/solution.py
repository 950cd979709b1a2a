"""Merge sort. Sort each half, then merge them: the lowest balance that is left is always at the
front of one of the halves. The split does not depend on the values, so no order is slow.

O(n log n) time; O(n) memory.
"""


def solve(balances: list[int]) -> list[int]:
    """Gets the balances in any order, in a list that it may change.
    Returns the same balances, from the lowest to the highest.
    """
    if len(balances) <= 1:
        return balances
    middle = len(balances) // 2
    return merge(solve(balances[:middle]), solve(balances[middle:]))


def merge(left: list[int], right: list[int]) -> list[int]:
    """Joins two sorted lists into one sorted list."""
    merged: list[int] = []
    i = j = 0
    while i < len(left) and j < len(right):
        # On a tie the left one goes first, which keeps the sort stable.
        if left[i] <= right[j]:
            merged.append(left[i])
            i += 1
        else:
            merged.append(right[j])
            j += 1
    merged.extend(left[i:])
    merged.extend(right[j:])
    return merged
