"""Breadth-first search, a tier at a time. The children of one tier, from left to right, are the
next tier from left to right. Reverse only the weights that go into the answer.

O(n) time; beyond the answer, memory for the widest tier.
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


def solve(root: TreeNode | None) -> list[list[int]]:
    """Returns the weights of each level, in the order of picking."""
    picked: list[list[int]] = []
    tier = [] if root is None else [root]
    while tier:
        weights = [node.val for node in tier]
        if len(picked) % 2 == 1:  # Levels 1, 3, and so on are picked from right to left.
            weights.reverse()
        picked.append(weights)

        next_tier = []
        for node in tier:
            if node.left is not None:
                next_tier.append(node.left)
            if node.right is not None:
                next_tier.append(node.right)
        tier = next_tier
    return picked
