"""In-place reversal of a linked list, in groups. Wagons that are inserted one by one at the same
link end up in the opposite order. Do that for each full block, behind the finished part of the
train. A dummy head makes the first block like the rest.

O(n) time; O(1) memory, as the wagons are only relinked.
"""

from __future__ import annotations


class ListNode:
    """A node of a singly linked list."""

    def __init__(self, val: int = 0, next: ListNode | None = None) -> None:
        self.val = val
        self.next = next


def has_at_least(wagon: ListNode | None, count: int) -> bool:
    """Looks no further than it must: counting every wagon for each block would be quadratic."""
    for _ in range(count):
        if wagon is None:
            return False
        wagon = wagon.next
    return True


def solve(train: ListNode | None, block: int) -> ListNode | None:
    """Returns the front wagon after the reversing."""
    dummy = ListNode()
    end = dummy  # The last wagon of the finished part.
    waiting = train
    while has_at_least(waiting, block):
        for _ in range(block):
            assert waiting is not None  # The block is full.
            wagon = waiting
            waiting = wagon.next
            wagon.next = end.next
            end.next = wagon
        while end.next is not None:
            end = end.next
    end.next = waiting
    return dummy.next
