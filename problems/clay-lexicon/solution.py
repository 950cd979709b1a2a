"""Topological sort by Kahn's algorithm. Each pair of neighbouring words orders at most one pair of
letters: the first at which they differ. Always placing the least ready letter gives the first
alphabet, and it is the only one if there was never a choice.

O(s + A^2) time and O(A^2) memory, for s letters in all and an alphabet of A.
"""

from __future__ import annotations

import heapq
from typing import NamedTuple


class Alphabet(NamedTuple):
    """An order of the letters that fits the lexicon."""

    # Each letter in use, once. Of the orders that fit, the first in our usual dictionary order.
    letters: str
    # Whether no other order fits.
    is_unique: bool


def solve(words: list[str]) -> Alphabet | None:
    """Gets the words, in the lexicon's order.
    Returns the first alphabet that fits, or `None` if none does.
    """
    later: dict[str, set[str]] = {letter: set() for word in words for letter in word}
    waiting = dict.fromkeys(later, 0)  # How many unplaced letters must come before each.
    for i in range(1, len(words)):
        first, second = words[i - 1], words[i]
        for a, b in zip(first, second):
            if a != b:
                if b not in later[a]:
                    later[a].add(b)
                    waiting[b] += 1
                break
        else:
            if len(first) > len(second):  # A word stands before its own prefix.
                return None

    ready = sorted(letter for letter in later if waiting[letter] == 0)  # Sorted, so a heap.
    order = []
    is_unique = True
    while ready:
        if len(ready) > 1:
            is_unique = False
        letter = heapq.heappop(ready)
        order.append(letter)
        for follower in later[letter]:
            waiting[follower] -= 1
            if waiting[follower] == 0:
                heapq.heappush(ready, follower)
    if len(order) < len(later):  # The rest lie on a cycle, or after one.
        return None
    return Alphabet("".join(order), is_unique)
