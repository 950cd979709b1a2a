"""Three-way partition, the Dutch national flag. Light parcels gather on the left and heavy ones on
the right. Each step settles one unseen parcel with at most one swap, so n swaps are enough.

O(n) time, and O(1) memory besides the answer.
"""

from typing import NamedTuple


class Swap(NamedTuple):
    """The arm exchanges the parcels at these two indices, counted from 0."""

    one: int
    other: int


def solve(weights: list[int], least: int, most: int) -> list[Swap]:
    """Returns swaps that put the light parcels first, then the standard, then the heavy."""
    swaps: list[Swap] = []

    def swap(one: int, other: int) -> None:
        weights[one], weights[other] = weights[other], weights[one]
        swaps.append(Swap(one, other))

    # [0, low) is light, [low, middle) standard, [middle, high) unseen and [high, n) heavy.
    low, middle, high = 0, 0, len(weights)
    while middle < high:
        if weights[middle] < least:
            swap(low, middle)
            low += 1
            middle += 1
        elif weights[middle] > most:
            high -= 1
            swap(middle, high)  # The parcel that arrives is unseen, so middle stays.
        else:
            middle += 1
    return swaps
