"""Deletion from a binary search tree. A node with at most one child is replaced by that child. A
node with two takes the value of its inorder successor, which has no left child and is deleted.

O(h) time and O(h) space, where h is the tree's height.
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


def solve(root: TreeNode | None, sold: int) -> TreeNode | None:
    """Gets the root, or `None` for an empty tree, and the number of the sold
    painting.
    Returns the root of any binary search tree that holds exactly the other
    numbers.
    """
    if root is None:
        return None
    if sold < root.val:
        root.left = solve(root.left, sold)
    elif sold > root.val:
        root.right = solve(root.right, sold)
    elif root.left is None:
        return root.right
    elif root.right is None:
        return root.left
    else:
        successor = root.right
        while successor.left is not None:
            successor = successor.left
        root.val = successor.val
        root.right = solve(root.right, successor.val)
    return root
