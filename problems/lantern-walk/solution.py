"""Fast and slow pointers, reversal and weaving. The slow pointer reverses the left half on its way
to the middle, so that both halves start there. Then take from them by turns, the left first.

O(n) time and O(1) extra memory.
"""

from __future__ import annotations


class ListNode:
    """A node of a singly linked list."""

    def __init__(self, val: int = 0, next: ListNode | None = None) -> None:
        self.val = val
        self.next = next


def solve(line: ListNode | None) -> ListNode | None:
    """Returns the head of a list of the children, in the order in which they leave."""
    left = None  # The children whom the slow pointer has passed, latest first.
    slow = fast = line
    while slow is not None and fast is not None:
        # The fast pointer goes first, as the two start on a link that is about to change.
        fast = fast.next.next if fast.next is not None else None
        rest = slow.next
        slow.next = left
        left, slow = slow, rest

    leader, right = left, slow
    while left is not None and right is not None:
        next_left, next_right = left.next, right.next
        left.next = right
        right.next = next_left  # This also hooks on the last child of a line of odd length.
        left, right = next_left, next_right
    return leader
