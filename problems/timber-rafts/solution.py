"""Prefix sums on a tree, with a count of remainders. A stretch leaves nothing over just when the
total from the root to its start has the same remainder as the total above the stretch.
The counts hold only the current path, so each node takes its remainder out on the way back.

O(n) expected time and memory.
"""

from __future__ import annotations

from collections import Counter


class TreeNode:
    """A node of a binary tree."""

    def __init__(
        self, val: int = 0, left: TreeNode | None = None, right: TreeNode | None = None
    ) -> None:
        self.val = val
        self.left = left
        self.right = right


def solve(root: TreeNode | None, raft: int) -> int:
    """Returns the number of stretches that leave no log over."""
    on_path = Counter({0: 1})  # The empty prefix lets a stretch reach the root.

    def count(node: TreeNode | None, before: int) -> int:
        """Counts the stretches that start in this subtree."""
        if node is None:
            return 0
        remainder = (before + node.val) % raft
        stretches = on_path[remainder]
        on_path[remainder] += 1
        stretches += count(node.left, remainder) + count(node.right, remainder)
        on_path[remainder] -= 1
        return stretches

    return count(root, 0)
