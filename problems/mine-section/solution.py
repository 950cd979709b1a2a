"""Vertical order traversal. A depth-first search gives each room its position and level. Sorted
by position, level and value, the rooms of each hole are together and in order.

O(n log n) time and O(n) memory.
"""

from __future__ import annotations

from itertools import groupby


class TreeNode:
    """A node of a binary tree."""

    def __init__(
        self, val: int = 0, left: TreeNode | None = None, right: TreeNode | None = None
    ) -> None:
        self.val = val
        self.left = left
        self.right = right


def solve(root: TreeNode | None) -> list[list[int]]:
    """Returns each hole's record, from west to east."""
    chambers: list[tuple[int, int, int]] = []

    def locate(node: TreeNode | None, position: int, level: int) -> None:
        if node is not None:
            chambers.append((position, level, node.val))
            locate(node.left, position - node.val, level + 1)
            locate(node.right, position + node.val, level + 1)

    locate(root, 0, 0)
    boreholes = groupby(sorted(chambers), key=lambda chamber: chamber[0])
    return [[spread for _, _, spread in borehole] for _, borehole in boreholes]
