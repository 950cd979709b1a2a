"""The Boyer-Moore majority vote. Two seeds of different kinds cancel each other. The majority has
more seeds than all other kinds together, so it is the kind that is left at the end.

O(n) time; O(1) memory.
"""


def solve(seeds: list[int]) -> int:
    """Gets the kind of each seed.
    Returns the kind that more than half of the seeds have. There always is one.
    """
    candidate = seeds[0]
    count = 0  # The seeds of the candidate's kind that nothing has cancelled.
    for kind in seeds:
        if count == 0:
            candidate = kind
        count += 1 if kind == candidate else -1
    return candidate
