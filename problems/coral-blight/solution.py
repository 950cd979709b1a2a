"""Multi-source breadth-first search, on a tree treated as a graph. Once each node's parent is
known, the disease can spread up as well as down, and each layer of the search is one night.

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


def solve(root: TreeNode | None) -> list[int]:
    """Returns how many nodes get sick on each night."""
    if root is None:
        return []
    parent: dict[TreeNode, TreeNode | None] = {root: None}
    stack = [root]
    while stack:
        node = stack.pop()
        for child in (node.left, node.right):
            if child is not None:
                parent[child] = node
                stack.append(child)

    healthy = {node for node in parent if node.val == 0}
    front = [node for node in parent if node.val == 1]
    counts: list[int] = []
    while True:
        caught = []
        for node in front:
            for neighbour in (parent[node], node.left, node.right):
                if neighbour is not None and neighbour in healthy:
                    healthy.remove(neighbour)  # At once, so that it is not counted twice.
                    caught.append(neighbour)
        if not caught:
            return counts
        counts.append(len(caught))
        front = caught
