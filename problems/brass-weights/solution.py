"""Dynamic programming on bits. A load of at least the heaviest weight takes one of those. A lighter
load takes a weight for each 1 bit: those of its half, and one more if it is odd.

O(n) time, and no memory but the chart.
"""


def solve(greatest: int, heaviest: int) -> list[int]:
    """Returns the fewest weights for each load from 0 to `greatest`."""
    fewest = [0] * (greatest + 1)
    for load in range(1, greatest + 1):
        if load >= heaviest:
            fewest[load] = fewest[load - heaviest] + 1
        else:
            fewest[load] = fewest[load >> 1] + (load & 1)
    return fewest
