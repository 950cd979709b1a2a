"""Dynamic programming, counting ways up. The last jump to a level comes from one of the three below
it, so its ways are the sum of theirs. A cracked rung has none.

O(n) time and O(1) memory.
"""


def solve(rungs: str) -> int:
    """Returns the number of ways to climb from the ground to the granary's floor."""
    three_below, two_below, one_below = 0, 0, 1  # The ground is one below the first rung.
    for rung in rungs:
        here = three_below + two_below + one_below if rung == "o" else 0
        three_below, two_below, one_below = two_below, one_below, here
    return three_below + two_below + one_below
