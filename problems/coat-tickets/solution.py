"""Floyd's cycle detection, with fast and slow pointers. Read the list as a linked list in which
index i points to index `tickets[i]`. Nothing points to index 0, so the path from there enters a
cycle at an index that two others point to. That index is the repeated number.

O(n) time; O(1) memory.
"""


def solve(tickets: list[int]) -> int:
    """Gets the number on each ticket: n + 1 numbers, each from 1 to n.
    Returns the one number that is on more than one ticket.
    """
    slow = tickets[0]
    fast = tickets[slow]
    while slow != fast:
        slow = tickets[slow]
        fast = tickets[tickets[fast]]

    # From the start and from the meeting point, equal steps meet at the cycle's entry.
    slow = 0
    while slow != fast:
        slow = tickets[slow]
        fast = tickets[fast]
    return slow
