"""Exponentiation by squaring. Squaring the base halves the exponent, and an odd exponent first
moves one copy of the base into the result. A negative exponent is a positive one of 1 / factor.

O(log |presses|) time, O(1) memory.
"""


def solve(factor: float, presses: int) -> float:
    """Gets the factor of one press, and the number of presses, which may be
    negative.
    Returns the scale at the end: `factor` to the power of `presses`.
    """
    base = 1 / factor if presses < 0 else factor
    exponent = abs(presses)
    result = 1.0
    # Invariant: the answer is `result` times `base` to the power of `exponent`.
    while exponent > 0:
        if exponent % 2 == 1:
            result *= base
        base *= base
        exponent //= 2
    return result
