"""Preorder traversal with a marker for each empty subtree. The markers show where a subtree ends,
so the same recursion can read the items back, with one position that all the calls share.

O(n) time and O(n) space for each call.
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


class MenuCodec:
    """Turns a tree into its text, and a text into its tree. An empty tree is `#`.
    Any other is its root's value, its left subtree's text and its right
    subtree's text, with commas between them.
    One codec is made, and then gets a call of `serialize` or `deserialize` for
    each request.
    """

    def __init__(self) -> None:
        """A codec, which may get many calls."""

    def serialize(self, root: TreeNode | None) -> str:
        """The text of the tree. `root` is `None` for an empty tree."""
        items: list[str] = []

        def write(node: TreeNode | None) -> None:
            if node is None:
                items.append("#")
                return
            items.append(str(node.val))
            write(node.left)
            write(node.right)

        write(root)
        return ",".join(items)

    def deserialize(self, text: str) -> TreeNode | None:
        """The root of the tree that has this text."""
        items = iter(text.split(","))

        def read() -> TreeNode | None:
            item = next(items)
            if item == "#":
                return None
            node = TreeNode(int(item))
            node.left = read()
            node.right = read()
            return node

        return read()
