"""Recursion on a tree (depth-first search). The mirror image of a tree is its root with the two
subtrees swapped, and each of them mirrored. The base case is the empty tree.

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


def solve(root: TreeNode | None) -> TreeNode | None:
    """Gets the root, or `None` for an empty tree.
    Returns the root of the tree's mirror image.
    """
    if root is None:
        return None
    root.left, root.right = solve(root.right), solve(root.left)
    return root
