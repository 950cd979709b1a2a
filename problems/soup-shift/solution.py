"""A sliding window. A longer shift never needs fewer pots, so as its end moves on, its start never
has to move back. Count the shift's orders of each soup, to know when a pot comes free.

O(n) expected time, as each order enters once and leaves at most once; O(k) memory.
"""


def solve(orders: list[int], pots: int) -> int:
    """Returns the number of orders in the longest shift."""
    portions: dict[int, int] = {}
    start = 0
    longest = 0
    for end, soup in enumerate(orders):
        portions[soup] = portions.get(soup, 0) + 1
        while len(portions) > pots:
            dropped = orders[start]
            portions[dropped] -= 1
            if portions[dropped] == 0:
                # The dict's length stands for the pots in use, so no count of 0 may stay.
                del portions[dropped]
            start += 1
        longest = max(longest, end - start + 1)
    return longest
