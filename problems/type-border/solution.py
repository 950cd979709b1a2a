"""Two pointers from both ends. Matching outer ornaments can stay. At the first pair that differs,
one of the two must go, so only two lines need a check.

O(n) time and memory.
"""

from __future__ import annotations


def solve(line: str) -> str | None:
    """Returns the line that is printed, or None if there is none."""
    left, right = 0, len(line) - 1
    while left < right and line[left] == line[right]:
        left += 1
        right -= 1
    if left >= right:
        return line
    candidates = [line[:gap] + line[gap + 1 :] for gap in (left, right)]
    return min((shorter for shorter in candidates if shorter == shorter[::-1]), default=None)
