"""Cyclic sort: the list is its own hash table. The answer is at most n + 1, so only the numbers
from 1 to n matter. Swap each of them to index number - 1, then find the first index that is wrong.

O(n) time, because each swap puts one more number in its place; O(1) memory.
"""


def solve(claims: list[int]) -> int:
    """Gets the numbers that people typed, in a list that it may change.
    Returns the smallest whole number from 1 up that is not among them.
    """
    n = len(claims)
    for i in range(n):
        # A number whose place already holds a copy stays here, or the loop would never end.
        while 1 <= claims[i] <= n and claims[claims[i] - 1] != claims[i]:
            home = claims[i] - 1
            claims[i], claims[home] = claims[home], claims[i]

    for i in range(n):
        if claims[i] != i + 1:
            return i + 1
    return n + 1
