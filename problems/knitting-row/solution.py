"""A stack of the places where the open groups began. Write straight into the row. The latest item
is then always a suffix of it, written once, so a count only has to copy that suffix.

O(n + s) time and memory, for n characters and a row of s stitches.
"""

import re


def solve(pattern: str) -> str:
    """Returns the row, with one letter for each stitch."""
    row: list[str] = []
    group_starts: list[int] = []
    item_start = 0
    for token in re.findall(r"\d+|.", pattern):  # A whole count, or any one other character.
        if token == "(":
            group_starts.append(len(row))
        elif token == ")":
            item_start = group_starts.pop()
        elif token.isdigit():
            copies = int(token) - 1
            if copies > 0:
                row += row[item_start:] * copies
        else:
            item_start = len(row)
            row.append(token)
    return "".join(row)
