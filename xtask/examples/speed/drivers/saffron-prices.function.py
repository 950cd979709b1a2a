def solve(prices: "list[int]") -> "list[int]":
    waits = [0] * len(prices)
    unsold: list[int] = []
    for day, price in enumerate(prices):
        while unsold and prices[unsold[-1]] < price:
            bought = unsold.pop()
            waits[bought] = day - bought
        unsold.append(day)
    return waits
