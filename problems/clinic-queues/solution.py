"""A k-way merge with a min-heap. The next node of the result is the head of one of the lists, so
keep only the heads in a heap, and replace each one that leaves with the node after it.

O(k + n log k) time for n nodes in k lists; O(k) space.
"""

from __future__ import annotations

import heapq


class ListNode:
    """A node of a singly linked list."""

    def __init__(self, val: int = 0, next: ListNode | None = None) -> None:
        self.val = val
        self.next = next


def solve(queues: list[ListNode | None]) -> ListNode | None:
    """Gets the head of each queue. A node's `val` is a patient's time, and any
    queue may be empty.
    Returns the head of the joined queue. Change the links, and not the times.
    """
    # The index breaks ties, since nodes cannot be compared.
    heap = [(head.val, index, head) for index, head in enumerate(queues) if head is not None]
    heapq.heapify(heap)
    dummy = tail = ListNode()
    while heap:
        _, index, node = heapq.heappop(heap)
        tail.next = node
        tail = node
        if node.next is not None:
            heapq.heappush(heap, (node.next.val, index, node.next))
    return dummy.next
