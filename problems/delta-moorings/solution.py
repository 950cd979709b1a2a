"""Inorder traversal of a binary search tree. It lists the fees in rising order, and each subtree
is one unbroken run of that list. So a boat's answer is `taken` places after the start of its run.

O(n + q) time and memory.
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


class Barge(NamedTuple):
    """A boat at the mooring whose fee is `start`, which skips the `taken` lowest
    fees in reach.
    """

    start: int
    taken: int


def solve(root: TreeNode | None, barges: list[Barge]) -> list[int | None]:
    """Returns the fee that each boat pays, if any."""
    fees: list[int] = []
    reach: dict[int, tuple[int, int]] = {}  # A mooring's subtree is fees[first:end].

    def walk(node: TreeNode | None) -> None:
        if node is None:
            return
        first = len(fees)
        walk(node.left)
        fees.append(node.val)
        walk(node.right)
        reach[node.val] = (first, len(fees))

    walk(root)
    answers: list[int | None] = []
    for start, taken in barges:
        first, end = reach[start]
        answers.append(fees[first + taken] if first + taken < end else None)
    return answers
