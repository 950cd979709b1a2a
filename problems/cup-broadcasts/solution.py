"""Dynamic programming on a tree, take or skip. All that a parent needs from a subtree is its
best profit with its top match shown, and its best with that match skipped.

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


def solve(root: TreeNode | None, fee: int) -> int:
    """Returns the greatest profit."""

    def best(node: TreeNode | None) -> tuple[int, int]:
        """Returns the subtree's best profits with `node` shown, and with it skipped."""
        if node is None:
            return 0, 0
        shown, skipped = node.val, 0
        for child in (node.left, node.right):
            child_shown, child_skipped = best(child)
            shown += max(child_shown - fee, child_skipped)
            skipped += max(child_shown, child_skipped)
        return shown, skipped

    return max(best(root))
