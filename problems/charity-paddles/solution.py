"""Greedy choice, then a sort with a custom comparator. A greater paddle in the place of a smaller
never lowers the row, so choose the k greatest. Then a goes before b when a + b, joined as
strings, is greater than b + a.

O(n log n) comparisons of at most 20 digits, and O(n) memory.
"""

from functools import cmp_to_key


def compare(a: str, b: str) -> int:
    """Negative if `a` should stand before `b`, positive if after, and 0 if either will do."""
    return (a + b < b + a) - (a + b > b + a)


def solve(paddles: list[int], held: int) -> str:
    """Returns the digits of the greatest number that `held` paddles can show."""
    chosen = [str(paddle) for paddle in sorted(paddles, reverse=True)[:held]]
    chosen.sort(key=cmp_to_key(compare))
    return "".join(chosen).lstrip("0") or "0"
