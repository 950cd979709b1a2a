"""Depth-first search, with a value carried down each path. Each run takes its time from the
daylight that is left, and a leaf counts if that has not gone below zero.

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


def solve(root: TreeNode | None, daylight: int) -> int:
    """Returns the number of inns within reach."""
    if root is None:
        return 0
    remaining = daylight - root.val
    if root.left is None and root.right is None:
        return 1 if remaining >= 0 else 0
    return solve(root.left, remaining) + solve(root.right, remaining)
