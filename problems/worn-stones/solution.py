"""A trie, searched depth first. A letter leads to one child, and a `?` to all of them. Each node
counts the words that have its prefix, so a final `*` needs no further search.

For words of L letters, `add` takes O(L) time and memory. With k question marks, `count` is
O(5^k L).
"""

from __future__ import annotations


class TrieNode:
    """The beginning of one or more words."""

    def __init__(self) -> None:
        self.children: dict[str, TrieNode] = {}
        self.is_word = False
        self.words = 0  # How many words begin so, including one that ends here.


class WordList:
    """A list of different words, in the letters `a` to `e`."""

    def __init__(self) -> None:
        self.root = TrieNode()

    def add(self, word: str) -> None:
        """Puts `word` on the list, unless it is there already."""
        path = [self.root]
        for letter in word:
            children = path[-1].children
            if letter not in children:
                children[letter] = TrieNode()
            path.append(children[letter])
        if not path[-1].is_word:
            path[-1].is_word = True
            for node in path:
                node.words += 1

    def count(self, inscription: str) -> int:
        """Returns how many words on the list match the pattern `inscription`."""

        def fits(node: TrieNode, index: int) -> int:
            """Counts the words with this node's prefix whose rest matches inscription[index:]."""
            if index == len(inscription):
                return int(node.is_word)
            sign = inscription[index]
            if sign == "*":
                return node.words
            if sign == "?":
                return sum(fits(child, index + 1) for child in node.children.values())
            return fits(node.children[sign], index + 1) if sign in node.children else 0

        return fits(self.root, 0)
