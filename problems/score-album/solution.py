"""The longest increasing subsequence, by dynamic programming. The best subsequence that ends at a
card extends the best one that ends at an earlier card with a lower score.

O(n²) time; O(n) memory.
"""


def solve(scores: list[int]) -> int:
    """Gets the score on each card, in the album's order.
    Returns the greatest number of cards that can stay.
    """
    # `ending_at[i]` is the length of the longest increasing subsequence that ends at index i.
    ending_at = [1] * len(scores)
    for last, score in enumerate(scores):
        for prev in range(last):
            if scores[prev] < score:
                ending_at[last] = max(ending_at[last], ending_at[prev] + 1)
    return max(ending_at)
