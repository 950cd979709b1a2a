"""Dynamic programming on a grid. The cheapest route to a patch arrives from above, from the left or
from the diagonal between them, and is itself a cheapest route up to there.

O(r * c) time and O(c) memory.
"""

from itertools import accumulate


def solve(efforts: list[list[int]]) -> int:
    """Returns the least total effort from the top left to the bottom right."""
    least = list(accumulate(efforts[0]))  # The top row can be reached only from the left.
    for row in efforts[1:]:
        above, least = least, [least[0] + row[0]]
        for col in range(1, len(row)):
            least.append(row[col] + min(above[col], above[col - 1], least[col - 1]))
    return least[-1]
