"""Floyd's cycle detection, with fast and slow pointers. Each number has one next number, and the
numbers stay small, so they must run into a cycle. The ticket is lucky if that cycle is 1 alone.

O(log n) time; O(1) memory.
"""


def solve(ticket: int) -> bool:
    """Gets the number on the ticket, which is at least 1.
    Returns whether the ticket is lucky.
    """
    slow, fast = ticket, step(ticket)
    while slow != fast:
        slow = step(slow)
        fast = step(step(fast))
    return slow == 1


def step(number: int) -> int:
    """The sum of the squares of the digits."""
    total = 0
    while number > 0:
        number, digit = divmod(number, 10)
        total += digit * digit
    return total
