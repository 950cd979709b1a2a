"""Count with a hash map, then bucket sort. No count exceeds n, so a count can be an index. Filling
the buckets from the newest loan back settles the ties.

O(n) time and memory.
"""

from collections import Counter


def solve(loans: list[int], stands: int) -> list[int]:
    """Returns the titles in the window, from the highest rank to the lowest."""
    counts = Counter(reversed(loans))  # Its keys keep the order in which they were first met.
    buckets: list[list[int]] = [[] for _ in range(max(counts.values()) + 1)]
    for title, count in counts.items():
        buckets[count].append(title)
    ranked = [title for bucket in reversed(buckets) for title in bucket]
    return ranked[:stands]
