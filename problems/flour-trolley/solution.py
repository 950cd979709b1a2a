"""Binary search on the answer. A given capacity is easy to try: load each trip as far as it goes.
A larger trolley never needs more trips, so search for the first capacity that is enough.

O(n log W) time, where W is the total weight; O(1) extra memory.
"""


def solve(sacks: list[int], most_trips: int) -> int:
    """Gets the sacks' weights from the front, and the most trips allowed.
    Returns the smallest capacity that moves all the sacks.
    """
    # Nothing below `low` is enough, and `high` always is.
    low, high = max(sacks), sum(sacks)
    while low < high:
        middle = (low + high) // 2
        if trips_needed(sacks, middle) <= most_trips:
            high = middle
        else:
            low = middle + 1
    return low


def trips_needed(sacks: list[int], capacity: int) -> int:
    """The fewest trips with this capacity, which must bear the heaviest sack."""
    trips, load = 1, 0
    for sack in sacks:
        load += sack
        if load > capacity:
            trips += 1
            load = sack
    return trips
