"""Depth-first search that passes state down. Only the greatest value on the path from the root can
block a view, so each call gets that one number in place of the whole path.

O(n) time; O(h) space for the call stack, where h is the tree's height.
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
    """Gets the root, or `None` for an empty tree. A node's `val` is its stop's
    altitude.
    Returns the number of stops that have a view.
    """

    def count(node: TreeNode | None, highest: int) -> int:
        """The stops with a view in this subtree, if `highest` is the greatest value above it."""
        if node is None:
            return 0
        own = 1 if node.val >= highest else 0
        highest = max(highest, node.val)
        return own + count(node.left, highest) + count(node.right, highest)

    return 0 if root is None else count(root, root.val)
