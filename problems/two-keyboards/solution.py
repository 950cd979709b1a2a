"""Dynamic programming over two prefixes. After i letters of `first` and j letters of `second`, the
screen has i + j letters, and the last of them came from one text or the other.

O(n·m) time; O(n·m) memory.
"""


def solve(first: str, second: str, screen: str) -> bool:
    """Gets what each of the two people types, and the text on the screen. Any may
    be empty.
    Returns whether their typing can give exactly that text.
    """
    if len(first) + len(second) != len(screen):
        return False

    # `fits[i][j]` is whether `first[:i]` and `second[:j]` can give `screen[:i + j]`.
    fits = [[False] * (len(second) + 1) for _ in range(len(first) + 1)]
    fits[0][0] = True
    for i in range(len(first) + 1):
        for j in range(len(second) + 1):
            if i > 0 and fits[i - 1][j] and first[i - 1] == screen[i + j - 1]:
                fits[i][j] = True
            if j > 0 and fits[i][j - 1] and second[j - 1] == screen[i + j - 1]:
                fits[i][j] = True
    return fits[-1][-1]
