"""Inorder traversal with an explicit stack, which can pause between calls. The stack holds the
nodes that still wait for their turn on the path from the root, with the smallest on top.

O(1) amortised time for each call; O(h) space, where h is the tree's height.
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


class RollCall:
    """Calls out the numbers of a binary search tree, from the smallest to the
    greatest.
    One roll call is made, and then gets a call of `next` or `has_next` for each
    request, in order.
    """

    def __init__(self, root: TreeNode | None) -> None:
        """Starts with no number called. `root` is `None` for an empty tree."""
        self.stack: list[TreeNode] = []
        self._push_left(root)

    def next(self) -> int:
        """Calls out the smallest number that has not been called yet. There always is
        one.
        """
        node = self.stack.pop()
        self._push_left(node.right)
        return node.val

    def has_next(self) -> bool:
        """Whether some number has not been called yet."""
        return bool(self.stack)

    def _push_left(self, node: TreeNode | None) -> None:
        while node is not None:
            self.stack.append(node)
            node = node.left
