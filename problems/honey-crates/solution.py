"""Greedy partition by last occurrences. A cut is allowed where every hive seen so far has had its
last jar. Take the first such cut that fills the crate, since an earlier cut never leaves less room.
Jars left at the end join the last crate.

O(n) time and memory.
"""


def solve(hives: list[int], fewest: int) -> list[int]:
    """Returns the sizes of the crates, from left to right."""
    last = {hive: jar for jar, hive in enumerate(hives)}
    sizes = []
    start = 0  # The first jar of the open crate.
    reach = 0  # The last jar of any hive seen so far.
    for jar, hive in enumerate(hives):
        reach = max(reach, last[hive])
        if reach == jar and jar + 1 - start >= fewest:
            sizes.append(jar + 1 - start)
            start = jar + 1
    sizes[-1] += len(hives) - start
    return sizes
