"""Dynamic programming, the longest common subsequence. Each day on which both jugs get a coat saves
a day, and the colours of those days come in the same order in both lists.

O(n * m) time and O(m) memory.
"""


def solve(first: str, second: str) -> int:
    """Returns the fewest days in which both jugs can be finished."""
    # shared[j] is the most days that the first jug's coats so far can share with second[:j].
    shared = [0] * (len(second) + 1)
    for coat in first:
        above, shared = shared, [0]
        for j, other in enumerate(second):
            shared.append(above[j] + 1 if coat == other else max(above[j + 1], shared[j]))
    return len(first) + len(second) - shared[-1]
