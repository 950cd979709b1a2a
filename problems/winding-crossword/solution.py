"""Backtracking on a grid, guided by a trie. One search serves all the words: a trail goes on only
while it spells the beginning of one, and each trie node counts the trails that reach it.

O(S + r c + T) time and O(S) memory, for S letters in the words and T trails that spell a prefix.
"""

from __future__ import annotations


class TrieNode:
    """The beginning of a word, and the number of trails that spell it."""

    def __init__(self) -> None:
        self.children: dict[str, TrieNode] = {}
        self.trails = 0


def solve(grid: list[list[str]], words: list[str]) -> list[int]:
    """Returns the number of trails that spell each word."""
    root = TrieNode()
    ends = []
    for word in words:
        node = root
        for letter in word:
            if letter not in node.children:
                node.children[letter] = TrieNode()
            node = node.children[letter]
        ends.append(node)

    rows, columns = len(grid), len(grid[0])

    def extend(row: int, column: int, before: TrieNode) -> None:
        """Adds this square to a trail that has reached `before`, if any word goes on so."""
        letter = grid[row][column]
        node = before.children.get(letter)
        if node is None:
            return
        node.trails += 1
        grid[row][column] = "#"  # No word has a `#`, so the trail cannot come back here.
        for r, c in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
            if 0 <= r < rows and 0 <= c < columns:
                extend(r, c, node)
        grid[row][column] = letter

    for row in range(rows):
        for column in range(columns):
            extend(row, column, root)
    return [end.trails for end in ends]
