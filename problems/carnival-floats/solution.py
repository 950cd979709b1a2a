"""Two pointers a fixed gap apart, with a dummy head. Give the lead a start of `leaving + rear`
trucks. When it reaches the last truck, the trailing pointer is just before those that leave.

O(n) time and O(1) extra memory.
"""

from __future__ import annotations


class ListNode:
    """A node of a singly linked list."""

    def __init__(self, val: int = 0, next: ListNode | None = None) -> None:
        self.val = val
        self.next = next


def advance(node: ListNode, steps: int) -> ListNode:
    """Returns the truck that is `steps` links on from `node`. There must be one."""
    for _ in range(steps):
        assert node.next is not None
        node = node.next
    return node


def solve(parade: ListNode | None, leaving: int, rear: int) -> ListNode | None:
    """Returns the front truck of those that stay, if any do."""
    dummy = ListNode(next=parade)  # Now even the front truck has one before it.
    trail = dummy
    lead = advance(dummy, leaving + rear)
    while lead.next is not None:
        lead = lead.next
        trail = advance(trail, 1)
    trail.next = advance(trail, leaving).next
    return dummy.next
