"""Lowest common ancestor, by postorder traversal. A sailor signs for their own subtree if they are
named, or if both sides hold someone named. Otherwise the one side's answer passes up unchanged.

O(n + k) time and memory.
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


def solve(root: TreeNode | None, named: list[int]) -> int | None:
    """Returns the badge of the sailor who signs, if any."""
    on_order = set(named)

    def signer(node: TreeNode | None) -> int | None:
        """Returns who would sign for those named in this subtree."""
        if node is None:
            return None
        if node.val in on_order:
            return node.val
        left, right = signer(node.left), signer(node.right)
        if left is not None and right is not None:  # Badge 0 is false, so compare with None.
            return node.val
        return right if left is None else left

    return signer(root)
