"""Sort, fix the cheapest cheese of the board, and close in on the later ones with two pointers.
Either the first and the last fit with it, and then so does the first with any other, or the last
fits with none. Both ways one cheese is settled in one step.

O(n²) time; O(n) memory, for the sorted copy.
"""


def solve(prices: list[int], budget: int) -> int:
    """Returns the number of boards of three different cheeses that cost at most the budget."""
    prices = sorted(prices)
    boards = 0
    for cheapest, price in enumerate(prices):
        budget_left = budget - price
        low, high = cheapest + 1, len(prices) - 1
        while low < high:
            if prices[low] + prices[high] <= budget_left:
                # Any cheese after `low`, up to `high`, can be the third.
                boards += high - low
                low += 1
            else:
                high -= 1
    return boards
