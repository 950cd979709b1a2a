"""Prefix and suffix products. The cards that show are a prefix and a suffix of the row, so their
product is one multiplication of two stored values. Nothing is ever divided.

O(n) time and memory.
"""


def solve(cards: list[int], width: int, spaces: int) -> list[int]:
    """Returns the position where you land for each place of the cloth."""
    n = len(cards)
    prefix = [1] * (n + 1)  # prefix[i] is the product of cards[:i], modulo spaces.
    for i in range(n):
        prefix[i + 1] = prefix[i] * cards[i] % spaces
    suffix = [1] * (n + 1)  # suffix[i] is the product of cards[i:], modulo spaces.
    for i in reversed(range(n)):
        suffix[i] = cards[i] * suffix[i + 1] % spaces
    return [prefix[i] * suffix[i + width] % spaces for i in range(n - width + 1)]
