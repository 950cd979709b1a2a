"""Subtree matching, with sizes from a depth-first search. Only a subtree of the imprint's size can
fit, and subtrees of one size never overlap. So all the comparisons together take linear time.

O(n + m) time for trees of n and m nodes, and a stack as deep as the trees.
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


def size(node: TreeNode | None) -> int:
    """Returns the number of nodes in a subtree."""
    return 0 if node is None else 1 + size(node.left) + size(node.right)


def fits(joint: TreeNode | None, mark: TreeNode | None, turned: bool) -> bool:
    """Says whether the subtree of `joint`, turned over or not, equals the subtree of `mark`."""
    if joint is None or mark is None:
        return joint is None and mark is None
    left, right = (joint.right, joint.left) if turned else (joint.left, joint.right)
    return (
        joint.val == mark.val and fits(left, mark.left, turned) and fits(right, mark.right, turned)
    )


def solve(frond: TreeNode | None, imprint: TreeNode | None) -> int:
    """Returns the number of nodes whose subtree fits."""
    wanted = size(imprint)
    fitting = 0

    def search(joint: TreeNode | None) -> int:
        """Returns the subtree's size, and counts the subtrees in it that fit."""
        nonlocal fitting
        if joint is None:
            return 0
        joints = 1 + search(joint.left) + search(joint.right)
        if joints == wanted and (fits(joint, imprint, False) or fits(joint, imprint, True)):
            fitting += 1
        return joints

    search(frond)
    return fitting
