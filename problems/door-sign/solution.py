"""Count each letter. A palindrome is made of pairs of equal letters, and at most one more letter in
the middle. So use every pair, and then one more tile if any is left.

O(n) time; O(1) memory, as there are only 52 letters.
"""

from collections import Counter


def solve(tiles: str) -> int:
    """Gets the letters on the tiles, from a to z and from A to Z.
    Returns the greatest number of tiles in a sign that reads the same from both
    ends.
    """
    paired = sum(count - count % 2 for count in Counter(tiles).values())
    return paired + 1 if paired < len(tiles) else paired
