"""Dynamic programming over states, with a cooldown. Each evening the stall holds a calf, is dirty
from that day's sale, or is clean. The best balance in each state follows from the evening before.

O(n) time and O(1) memory.
"""

IMPOSSIBLE = -(10**18)  # Far below any real balance.


def solve(prices: list[int], feed: int) -> int:
    """Returns the greatest total profit."""
    holding, dirty, clean = IMPOSSIBLE, IMPOSSIBLE, 0
    for price in prices:
        # All at once, so that each of today's balances comes from yesterday's.
        holding, dirty, clean = (
            max(holding - feed, clean - price),
            holding - feed + price,
            max(clean, dirty),
        )
    return max(dirty, clean)
