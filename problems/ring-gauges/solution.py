"""Merging two sorted lists, behind a dummy head. The smallest gauge still to place is at the front
of one chain. A size that both chains have reaches both fronts at once, so drop one there.

O(n + m) time and O(1) extra memory.
"""

from __future__ import annotations


class ListNode:
    """A node of a singly linked list."""

    def __init__(self, val: int = 0, next: ListNode | None = None) -> None:
        self.val = val
        self.next = next


def solve(first: ListNode | None, second: ListNode | None) -> ListNode | None:
    """Returns the smallest gauge of the joined chain."""
    dummy = ListNode()
    tail = dummy
    while first is not None and second is not None:
        if first.val == second.val:
            second = second.next  # Leave this one out. Its twin is taken next.
        elif first.val < second.val:
            tail.next = first
            tail, first = first, first.next
        else:
            tail.next = second
            tail, second = second, second.next
    tail.next = first if first is not None else second
    return dummy.next
