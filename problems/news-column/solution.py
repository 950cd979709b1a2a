"""Greedy line filling, in two separate steps: choose the words of a line, then space them. The
quotient of spaces by gaps goes into every gap, and the remainder says how many get one more.

O(m) time for a result of m characters; O(w) memory besides it, for a width of w.
"""


def solve(words: list[str], width: int) -> list[str]:
    """Gets the words in order, and the width of the column.
    Returns the lines, each of exactly `width` characters.
    """
    lines: list[str] = []
    start = 0
    while start < len(words):
        end = start + 1
        used = len(words[start])
        while end < len(words) and used + 1 + len(words[end]) <= width:
            used += 1 + len(words[end])
            end += 1
        line = words[start:end]
        if end == len(words) or len(line) == 1:
            lines.append(align_left(line, width))
        else:
            lines.append(justify(line, width))
        start = end
    return lines


def align_left(line: list[str], width: int) -> str:
    """Single spaces between the words, and the rest at the right end."""
    return " ".join(line).ljust(width)


def justify(line: list[str], width: int) -> str:
    """The spaces shared among the gaps, with the wider gaps on the left."""
    gaps = len(line) - 1
    share, wider_gaps = divmod(width - sum(len(word) for word in line), gaps)
    parts: list[str] = []
    for gap in range(gaps):
        spaces = share + 1 if gap < wider_gaps else share
        parts.append(line[gap] + " " * spaces)
    return "".join(parts) + line[-1]
