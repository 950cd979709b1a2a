"""Dynamic programming over prefixes (word break). A prefix can be stamped if it is a shorter one
that can, followed by a word. Words are short, so try each length and look it up in a set.

O((n * w + k) * w) time and O(n + k * w) memory, where w is the length of the longest word.
"""

from typing import NamedTuple


class Stamped(NamedTuple):
    """The artist's work with the stamps."""

    # The length of the longest start of the motto that the stamps can spell exactly.
    letters: int
    # The fewest presses that spell exactly those letters.
    presses: int


def solve(motto: str, stamps: list[str]) -> Stamped:
    """Returns the most letters that can be stamped, and the fewest presses for them."""
    words = set(stamps)
    longest = max(len(word) for word in words)
    fewest = {0: 0}  # The fewest presses for each length of prefix that can be stamped.
    for end in range(1, len(motto) + 1):
        options = [
            fewest[start]
            for start in range(max(end - longest, 0), end)
            if start in fewest and motto[start:end] in words
        ]
        if options:
            fewest[end] = 1 + min(options)
    letters = max(fewest)
    return Stamped(letters, fewest[letters])
