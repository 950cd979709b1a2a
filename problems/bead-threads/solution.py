"""Linked list reversal in place. Moving the front node of one list to the front of another, again
and again, reverses it. Here the reversed part starts as the necklace, rather than empty.

O(n) time and O(1) extra memory.
"""

from __future__ import annotations


class ListNode:
    """A node of a singly linked list."""

    def __init__(self, val: int = 0, next: ListNode | None = None) -> None:
        self.val = val
        self.next = next


def solve(spare: ListNode | None, necklace: ListNode | None) -> ListNode | None:
    """Returns the bead at the necklace's open end afterwards."""
    while spare is not None:
        rest = spare.next  # Save it before the link is overwritten.
        spare.next = necklace
        necklace = spare
        spare = rest
    return necklace
