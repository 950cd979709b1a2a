"""Postorder traversal. Each subtree reports its drop to its parent, so one pass gives every piece
the drops of both its sides, and nothing is measured twice.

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


def solve(root: TreeNode | None, slack: int) -> int:
    """Returns the number of lopsided (uneven) pieces."""
    lopsided = 0

    def drop(node: TreeNode | None) -> int:
        """Returns the subtree's drop, and counts its lopsided pieces on the way."""
        nonlocal lopsided
        if node is None:
            return 0
        left, right = drop(node.left), drop(node.right)
        if abs(left - right) > slack:
            lopsided += 1
        return node.val + max(left, right)

    drop(root)
    return lopsided
