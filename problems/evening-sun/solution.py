"""Breadth-first search, or level-order traversal. Keep each level's nodes from left to right, and
the last one is the node that gets light.

O(n) time; O(w) space besides the result, where w is the size of the widest level.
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


def solve(root: TreeNode | None) -> list[int]:
    """Gets the root, or `None` for an empty tree.
    Returns the values of the nodes that get light, from the root's level down.
    """
    view: list[int] = []
    level = [] if root is None else [root]
    while level:
        view.append(level[-1].val)
        level = [child for node in level for child in (node.left, node.right) if child is not None]
    return view
