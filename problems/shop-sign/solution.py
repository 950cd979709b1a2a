"""Order does not matter, so use frequency counting. Count the old letters, and spend one for each
new letter. If the lengths are equal and no letter runs out, then none is left over.

O(n) time; O(1) memory, for at most 26 counts.
"""

from collections import Counter


def solve(old_sign: str, new_sign: str) -> bool:
    """Gets the text of the old sign and the text of the new one.
    Returns whether the old letters spell the new text, with none missing and
    none left over.
    """
    if len(old_sign) != len(new_sign):
        return False
    counts = Counter(old_sign)
    for letter in new_sign:
        if counts[letter] == 0:
            return False
        counts[letter] -= 1
    return True
