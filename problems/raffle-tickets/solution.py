"""Keep the numbers seen so far in a hash set. A number that is already in the set is a duplicate,
and one lookup replaces a search of all the earlier tickets.

O(n) expected time; O(n) memory.
"""


def solve(tickets: list[int]) -> bool:
    """Gets the number on each ticket.
    Returns whether some number is on two or more tickets.
    """
    seen: set[int] = set()
    for number in tickets:
        if number in seen:
            return True
        seen.add(number)
    return False
