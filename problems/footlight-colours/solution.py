"""The first footlight takes any of c colours, and each later one any but its neighbour's, which
makes c (c - 1)^(n - 1) settings. Binary exponentiation makes the power quick: squaring the base
halves the exponent.

O(log n) time for each stage, O(1) memory.
"""


def solve(footlights: int, colours: int, divisor: int) -> int:
    """Gets the number of footlights, the number of colours and the divisor of one
    stage.
    Returns the number of ways to set the row, modulo the divisor.
    """
    return colours * power(colours - 1, footlights - 1, divisor) % divisor


def power(base: int, exponent: int, divisor: int) -> int:
    """What the built-in `pow(base, exponent, divisor)` does, written out."""
    result = 1 % divisor
    while exponent > 0:
        if exponent % 2 == 1:
            result = result * base % divisor
        base = base * base % divisor
        exponent //= 2
    return result
