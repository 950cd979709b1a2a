"""Dynamic programming on a tree, in post-order. From its station nearest the root, a line descends
on at most two sides. So find the best descent from each station, and try joining its children's.

O(n) time; O(h) stack for a tree of height h. The judge raises Python's recursion limit; elsewhere
a deep tree needs `sys.setrecursionlimit`.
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


def solve(root: TreeNode | None) -> int:
    """Gets the root, which is never `None`. A node's `val` is its station's profit.
    Returns the greatest total profit of a line.
    """
    assert root is not None
    # Not 0: a line has at least one station, even at a loss.
    best_line = root.val

    def descent(station: TreeNode | None) -> int:
        """The best profit from here downwards, or 0 if the station is best left out."""
        nonlocal best_line
        if station is None:
            return 0
        left, right = descent(station.left), descent(station.right)
        best_line = max(best_line, left + station.val + right)
        # One side only: with both, and the track to the parent, the line would fork.
        return max(0, station.val + max(left, right))

    descent(root)
    return best_line
