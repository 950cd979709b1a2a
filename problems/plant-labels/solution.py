"""Depth-first search with bounds. All that the ancestors ask of a subtree is that its labels lie
between two bounds. Going left makes the node's label the upper one, and going right the lower.

O(n) time; O(h) memory for a tree of height h.
"""

from __future__ import annotations

from math import inf


class TreeNode:
    """A node of a binary tree."""

    def __init__(
        self, val: int = 0, left: TreeNode | None = None, right: TreeNode | None = None
    ) -> None:
        self.val = val
        self.left = left
        self.right = right


def solve(root: TreeNode | None) -> bool:
    """Returns whether the garden is well labelled."""
    # A list and not recursion, since a chain is deeper than Python allows by default.
    stack = [(root, -inf, inf)]
    while stack:
        node, low, high = stack.pop()
        if node is None:
            continue
        if not low < node.val < high:
            return False
        stack.append((node.right, node.val, high))
        stack.append((node.left, low, node.val))
    return True
