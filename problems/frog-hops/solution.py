"""Count subset sums, as in a 0/1 knapsack. If the hops to the right add up to `goal`, the frog ends
at `goal - (total - goal)`. So count the subsets whose sum is `(total + target) / 2`.

O(n * m) time and O(m) memory, where m is the total length of the hops.
"""


def solve(hops: list[int], target: int) -> int:
    """Gets the length of each hop, and the place where the frog must end.
    Returns the number of ways to choose the directions of the hops.
    """
    total = sum(hops)
    if abs(target) > total or (total + target) % 2 != 0:
        return 0
    goal = (total + target) // 2

    # `ways[amount]` is the number of subsets of the hops so far that add up to `amount`.
    ways = [0] * (goal + 1)
    ways[0] = 1
    for hop in hops:
        # Downwards, so that each hop is used at most once.
        for amount in reversed(range(hop, goal + 1)):
            ways[amount] += ways[amount - hop]
    return ways[goal]
