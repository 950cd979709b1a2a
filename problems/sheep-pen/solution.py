"""Dynamic programming, take or skip on a circle. One of the two posts of the closing rail must be
renewed. Either choice cuts the circle, and leaves the other posts in a line.

O(n) time, and O(n) memory for the slices.
"""


def least_in_line(costs: list[int]) -> int:
    """Returns the least cost that leaves no two neighbours both old, for posts in a line."""
    kept = renewed = 0  # The least cost so far, by the state of the latest post.
    for cost in costs:
        kept, renewed = renewed, cost + min(kept, renewed)
    return min(kept, renewed)


def solve(costs: list[int]) -> int:
    """Returns the least total cost that leaves no two neighbouring posts both old."""
    return min(costs[0] + least_in_line(costs[1:]), costs[-1] + least_in_line(costs[:-1]))
