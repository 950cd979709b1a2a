"""Two pointers, one from each end. Each skips what is not a letter or a digit, and then the two
characters must be equal in lower case. No cleaned copy of the name is needed.

O(n) time, O(1) extra memory.
"""


def solve(name: str) -> bool:
    """Gets the name, of printable ASCII characters. Returns whether the name's
    letters and digits read the same from both ends, with upper and lower case
    counted as equal.
    """
    left, right = 0, len(name) - 1
    while left < right:
        if not name[left].isalnum():
            left += 1
        elif not name[right].isalnum():
            right -= 1
        elif name[left].lower() != name[right].lower():
            return False
        else:
            left += 1
            right -= 1
    return True
