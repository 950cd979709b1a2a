"""Greedy. A value never goes down, so a photo that is above the target in any value is of no use.
Every other photo does no harm, so combine them all and compare the result with the target.

O(n) time; O(1) memory.
"""


def solve(photos: list[list[int]], target: list[int]) -> bool:
    """Gets the colours of the photos and the wanted colour, each as red, green and
    blue.
    Returns whether one or more of the photos combine into exactly `target`.
    """
    best = [0, 0, 0]
    for photo in photos:
        if all(value <= limit for value, limit in zip(photo, target)):
            best = [max(pair) for pair in zip(best, photo)]
    return best == target
