"""Column addition with a carry, behind a dummy head. The lists start at the ones, which is where
addition starts. Go on while either counter has a wheel, or a carry is left.

O(n + m) time, and no memory but the new wheels.
"""

from __future__ import annotations


class ListNode:
    """A node of a singly linked list."""

    def __init__(self, val: int = 0, next: ListNode | None = None) -> None:
        self.val = val
        self.next = next


def solve(first: ListNode | None, second: ListNode | None, teeth: int) -> ListNode | None:
    """Returns the head of a counter that shows the sum."""
    dummy = ListNode()
    tail = dummy
    carry = 0
    while first is not None or second is not None or carry > 0:
        total = carry
        if first is not None:
            total += first.val
            first = first.next
        if second is not None:
            total += second.val
            second = second.next
        carry, digit = divmod(total, teeth)
        tail.next = ListNode(digit)
        tail = tail.next
    return dummy.next
