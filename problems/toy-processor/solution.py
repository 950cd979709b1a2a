"""Add with bitwise operations. Xor adds each pair of bits with no carry, and `&` shifted left gives
the carries. Add those two in the same way, until no carry is left. Python's integers have no fixed
width, so a mask keeps them to 32 bits of two's complement.

O(w) time for w = 32 bits; O(1) memory.
"""

MASK = 0xFFFF_FFFF
HIGHEST = 0x7FFF_FFFF


def solve(first: int, second: int) -> int:
    """Gets two integers, which may be negative.
    Returns their sum, and uses no arithmetic operators to find it.
    """
    total, carry = first & MASK, second & MASK
    while carry != 0:
        total, carry = total ^ carry, ((total & carry) << 1) & MASK
    # Above `HIGHEST` the sign bit is set, so the number is negative.
    return total if total <= HIGHEST else ~(total ^ MASK)
