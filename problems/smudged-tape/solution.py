"""Dynamic programming over two prefixes (wildcard matching). A mark that repeats either matches
nothing, or takes the message's last letter and stays in play. Any other mark takes just one letter.

O(n * m) time and O(m) memory, for n marks and m letters.
"""


def solve(tape: str, message: str) -> bool:
    """Returns whether the whole tape can match the whole message."""
    # fits[j] says whether the marks so far can match the first j letters.
    fits = [True] + [False] * len(message)
    for mark in tape:
        repeats = mark == "*" or mark.isupper()
        before, fits = fits, [repeats and fits[0]]
        for j, letter in enumerate(message):
            agrees = mark in "?*" or mark.lower() == letter
            if repeats:
                fits.append(before[j + 1] or (agrees and fits[j]))
            else:
                fits.append(agrees and before[j])
    return fits[-1]
