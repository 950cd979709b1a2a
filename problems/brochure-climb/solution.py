"""A running (prefix) minimum. The best start for a finish is the lowest post at least `gap`
before it, and each step forward allows exactly one more start.

O(n) time and O(1) memory.
"""


def solve(heights: list[int], gap: int) -> int:
    """Returns the greatest rise of an allowed ride, which may be negative."""
    lowest = heights[0]
    best = heights[gap] - heights[0]  # A real ride, since 0 may beat them all.
    for finish in range(gap, len(heights)):
        lowest = min(lowest, heights[finish - gap])
        best = max(best, heights[finish] - lowest)
    return best
