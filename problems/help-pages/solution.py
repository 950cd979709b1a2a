"""Two passes with a hash map from each node to its copy. A link may point to a later node, so the
first pass makes all the copies, and the second sets their links.

O(n) expected time; O(n) space.
"""

from __future__ import annotations


class Node:
    """A node of a linked list. `random` is any node of that list, or `None`."""

    def __init__(self, val: int = 0, next: Node | None = None, random: Node | None = None) -> None:
        self.val = val
        self.next = next
        self.random = random


def solve(head: Node | None) -> Node | None:
    """Gets the first page of the guide, or `None` if the guide is empty.
    Returns the first page of a deep copy, or `None` if the guide is empty.
    """
    copies: dict[Node, Node] = {}
    node = head
    while node is not None:
        copies[node] = Node(node.val)
        node = node.next

    def copy_of(link: Node | None) -> Node | None:
        return None if link is None else copies[link]

    for original, copy in copies.items():
        copy.next = copy_of(original.next)
        copy.random = copy_of(original.random)
    return copy_of(head)
