"""Greedy, with a range of counts. After each character, the number of open brackets can be
anything from `min_open` to `max_open`, so two numbers stand for every choice so far.

O(n) time; O(1) memory.
"""


def solve(line: str) -> bool:
    """Gets the line, of the characters `(`, `)` and `?`.
    Returns whether some choice for each `?` makes the line balanced.
    """
    min_open = max_open = 0
    for character in line:
        min_open += 1 if character == "(" else -1
        max_open += -1 if character == ")" else 1
        if max_open < 0:
            return False
        # Drop the choices that close more brackets than they opened.
        min_open = max(min_open, 0)
    return min_open == 0
