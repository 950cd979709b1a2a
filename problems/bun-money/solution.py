"""Dynamic programming, counting combinations of coins (unbounded knapsack). Taking the kinds one
at a time counts each bag once, whatever the order of buying. A bag is finished when the money left
is less than the cheapest price.

O(n * m) time and O(m) memory.
"""

MODULUS = 1_000_000_007


def solve(prices: list[int], money: int) -> int:
    """Returns the number of bags that the child might buy, modulo 1,000,000,007."""
    bags = [1] + [0] * money  # bags[t] counts the bags of the kinds so far that cost exactly t.
    for price in prices:
        for total in range(price, money + 1):  # Upwards, so that a kind may repeat.
            bags[total] = (bags[total] + bags[total - price]) % MODULUS
    least_spent = max(money - min(prices) + 1, 0)  # A negative index would count from the end.
    return sum(bags[least_spent:]) % MODULUS
