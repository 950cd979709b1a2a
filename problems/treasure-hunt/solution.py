"""Fast and slow pointers (Floyd's cycle detection). Without a cycle, the fast pointer reaches the
end. Inside a cycle, it gains one node on the slow pointer at each step, so the two must meet.

O(n) time; O(1) memory.
"""

from __future__ import annotations


class ListNode:
    """A node of a singly linked list."""

    def __init__(self, val: int = 0, next: ListNode | None = None) -> None:
        self.val = val
        self.next = next


def solve(head: ListNode | None) -> bool:
    """Gets the first clue, or `None` if there are no clues.
    Returns whether the hunt never ends.
    """
    slow = fast = head
    while slow is not None and fast is not None and fast.next is not None:
        slow = slow.next
        fast = fast.next.next
        # Compare the nodes, since values may repeat.
        if slow is fast:
            return True
    return False
