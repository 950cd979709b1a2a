"""Divide and conquer, with a map of positions. The next chamber in the diary is the root of the
part being built, and its place in the plan splits that part into its two subtrees. The diary
explores the right subtree first, so that one is built first.

O(n) time and memory.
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


def solve(diary: list[int], plan: list[int]) -> TreeNode | None:
    """Returns the root of the rebuilt cave."""
    place = {chamber: index for index, chamber in enumerate(plan)}
    entries = iter(diary)

    def build(start: int, end: int) -> TreeNode | None:
        """Builds the subtree whose rooms are plan[start:end]."""
        if start == end:
            return None
        node = TreeNode(next(entries))
        middle = place[node.val]
        node.right = build(middle + 1, end)
        node.left = build(start, middle)
        return node

    return build(0, len(plan))
