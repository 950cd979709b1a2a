"""Dynamic programming, counting subsequences. The last tree of a prefix is either left alone, or
gives the last branch, which also rules out the `gap` trees before it.

O(n * m) time and O(n) memory.
"""

MODULUS = 1_000_000_007


def solve(row: str, wanted: str, gap: int) -> int:
    """Returns the number of ways to choose the trees, modulo 1,000,000,007."""
    # ways[i] counts the ways to take the branches so far from the first i trees.
    ways = [1] * (len(row) + 1)
    for cutting in wanted:
        before, ways = ways, [0]
        for tree, variety in enumerate(row):
            cut = before[max(tree - gap, 0)] if variety == cutting else 0
            ways.append((ways[tree] + cut) % MODULUS)
    return ways[-1]
