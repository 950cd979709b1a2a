import sys


def solve(prices: "list[int]") -> "list[int]":
    waits = [0] * len(prices)
    unsold: list[int] = []
    for day, price in enumerate(prices):
        while unsold and prices[unsold[-1]] < price:
            bought = unsold.pop()
            waits[bought] = day - bought
        unsold.append(day)
    return waits


def main() -> None:
    _, *prices = map(int, sys.stdin.buffer.read().split())
    print(" ".join(map(str, solve(prices))))


main()
