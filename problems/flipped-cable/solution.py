"""Shift and mask. Read the bits from the lowest to the highest, and append each to the low end of
the result. After 32 steps, the first bit read is the highest.

O(w) time for w = 32 bits; O(1) memory.
"""

WIRES = 32


def solve(sent: int) -> int:
    """Gets the number that is sent, from 0 to 2^32 - 1.
    Returns the number that arrives, in the same range.
    """
    result = 0
    # Always 32 steps: the zeros at the front must move too.
    for position in range(WIRES):
        result = (result << 1) | ((sent >> position) & 1)
    return result
