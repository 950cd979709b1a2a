"""XOR cancels pairs, so the XOR of all the designs is the one left over. A result of 0 could be
design 0 or nothing, so let the count decide: one is left over exactly when it is odd.

O(n) time and O(1) extra memory.
"""

from __future__ import annotations


def solve(designs: list[int]) -> int | None:
    """Returns the design of the earring with no partner, or `None` if all make pairs."""
    if len(designs) % 2 == 0:
        return None
    left_over = 0
    for design in designs:
        left_over ^= design
    return left_over
