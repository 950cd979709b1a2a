"""Greedy from the smallest value, over a map of counts. The lowest stamp can only begin a group, so
begin one with it whenever that is possible. A value that is missing blocks every group that would
cross it, so skip those starts.

O(n log n) time, since a walk either uses its stamps or is never repeated, and O(n) memory.
"""

from collections import Counter


def solve(values: list[int], size: int) -> int:
    """Returns the most groups that can be made at once."""
    left = Counter(values)
    sets = 0
    missing = 0  # The latest value found to have no stamp left.
    for start in sorted(left):
        while start > missing:
            end = start
            while end < start + size and left[end] > 0:
                end += 1
            if end < start + size:
                missing = end
            else:
                for value in range(start, end):
                    left[value] -= 1
                sets += 1
    return sets
