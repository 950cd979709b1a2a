"""Digit extraction, with an overflow check. Move the last digit of the label to the end of the
result, again and again. Check before each multiplication, since afterwards it is too late.

O(log n) time; O(1) memory.
"""

import math

HIGHEST = 2_147_483_647


def solve(label: int) -> int:
    """Gets the number on the label, which may be negative.
    Returns the number that the scanner stores, which is 0 if the result does not
    fit.
    """
    rest, result = label, 0
    while rest != 0:
        # A tenth digit is the label's first, so it is at most 2 and the addition always fits.
        if abs(result) > HIGHEST // 10:
            return 0
        # Unlike `%`, `fmod` keeps the sign of `rest`, so a negative label needs no special case.
        digit = int(math.fmod(rest, 10))
        rest = (rest - digit) // 10
        result = result * 10 + digit
    return result
