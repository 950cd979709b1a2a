"""Edit distance, by dynamic programming. Either the old title's last letter is removed, or the new
title's is added, or the one becomes the other. Each choice leaves the same problem on shorter
prefixes, so solve it for every pair of prefixes, a row for each prefix of the old title.

O(n m) time and O(m) memory, for titles of n and m letters.
"""

from typing import NamedTuple


class Fees(NamedTuple):
    """The cost of each job, for one letter."""

    add: int
    remove: int
    replace: int


def solve(old: str, new: str, fees: Fees) -> int:
    """Gets the old title and the new title, of the letters A to Z, and the fees.
    Returns the least total fee for turning the old title into the new one.
    """
    # previous[j] is the fee for turning the old letters so far into new[:j].
    previous = [j * fees.add for j in range(len(new) + 1)]
    for old_letter in old:
        current = [previous[0] + fees.remove]
        for j, new_letter in enumerate(new):
            added = current[j] + fees.add
            removed = previous[j + 1] + fees.remove
            paired = previous[j] + (0 if old_letter == new_letter else fees.replace)
            current.append(min(added, removed, paired))
        previous = current
    return previous[-1]
