"""Recursion on two subtrees at once, in mirror order. Two facing nodes stay only if both are there
and have the same colour. Then their outer children face each other, and so do their inner ones.

O(n) time, and O(h) memory for a tree of height h.
"""

from __future__ import annotations


class TreeNode:
    """A node of a binary tree."""

    def __init__(
        self, val: int = 0, left: TreeNode | None = None, right: TreeNode | None = None
    ) -> None:
        self.val = val
        self.left = left
        self.right = right


def solve(root: TreeNode | None) -> int:
    """Returns the greatest number of nodes that can stay."""

    def kept(left: TreeNode | None, right: TreeNode | None) -> int:
        """Returns how many nodes can stay in two subtrees that face each other."""
        if left is None or right is None or left.val != right.val:
            return 0
        return 2 + kept(left.left, right.right) + kept(left.right, right.left)

    return 0 if root is None else 1 + kept(root.left, root.right)
