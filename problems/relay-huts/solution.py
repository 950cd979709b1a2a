"""Dynamic programming on the least and the greatest product, as in Kadane's algorithm. A negative
gain turns the least reading into the greatest, so keep both for the runs that end at each hut.

O(n) time and O(1) memory.
"""


def solve(huts: list[list[int]]) -> int:
    """Returns the greatest reading of a run of one or more huts."""
    least = greatest = 1
    best = huts[0][0]  # Not 0: the answer may be negative.
    for gains in huts:
        # A signal of 1 starts a new run at this hut.
        readings = [signal * gain for signal in (1, least, greatest) for gain in gains]
        least, greatest = min(readings), max(readings)
        best = max(best, greatest)
    return best
