"""Lowest common ancestor in a binary search tree. While a house is outside the range, the whole
range lies on one side of it. The first house inside the range has all the others below it.

O(q h) time for a tree of height h, and O(1) memory besides the answers.
"""

from __future__ import annotations

from typing import NamedTuple


class TreeNode:
    """A node of a binary tree."""

    def __init__(
        self, val: int = 0, left: TreeNode | None = None, right: TreeNode | None = None
    ) -> None:
        self.val = val
        self.left = left
        self.right = right


class Job(NamedTuple):
    """The houses with numbers from `low` to `high`, both included."""

    low: int
    high: int


def solve(root: TreeNode | None, jobs: list[Job]) -> list[int | None]:
    """Returns the house whose valve is closed for each job, if any."""

    def valve(low: int, high: int) -> int | None:
        node = root
        while node is not None:
            if node.val < low:
                node = node.right
            elif node.val > high:
                node = node.left
            else:
                return node.val
        return None

    return [valve(low, high) for low, high in jobs]
