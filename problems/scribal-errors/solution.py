"""Breadth-first search over words, with wildcard buckets in place of edges. Put a `*` over one
letter of a word, or into one of its gaps: two words are one error apart just when they share such a
pattern.

O(n * L^2) time and memory, for words of up to L letters.
"""

from __future__ import annotations

from collections import defaultdict, deque


def patterns(word: str) -> list[str]:
    over_letter = [word[:i] + "*" + word[i + 1 :] for i in range(len(word))]
    into_gap = [word[:i] + "*" + word[i:] for i in range(len(word) + 1)]
    return over_letter + into_gap


def solve(spellings: list[str]) -> list[int | None]:
    """Gets the spellings, which all differ. The first is the original.
    Returns the fewest copies that lead to each, or `None` for one that no
    chain reaches.
    """
    buckets: defaultdict[str, list[str]] = defaultdict(list)
    for word in spellings:
        for pattern in patterns(word):
            buckets[pattern].append(word)

    copyings = {spellings[0]: 0}
    queue = deque([spellings[0]])
    while queue:
        word = queue.popleft()
        for pattern in patterns(word):
            for neighbour in buckets.pop(pattern, []):  # One visit finds all of a bucket's words.
                if neighbour not in copyings:
                    copyings[neighbour] = copyings[word] + 1
                    queue.append(neighbour)
    return [copyings.get(word) for word in spellings]
