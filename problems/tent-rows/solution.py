"""The sieve of Eratosthenes, then prefix sums. The awkward numbers are the primes. Sieve once up to
the greatest forecast, and count the primes below each number: a forecast is then one subtraction.

O(m log log m + q) time and O(m) memory, where m is the greatest number of tents.
"""

from itertools import accumulate
from math import isqrt
from typing import NamedTuple


class Forecast(NamedTuple):
    """A camp will have from `least` to `most` tents, both included."""

    least: int
    most: int


def solve(forecasts: list[Forecast]) -> list[int]:
    """Returns how many primes each forecast allows."""
    limit = max(forecast.most for forecast in forecasts)
    is_prime = [number >= 2 for number in range(limit + 1)]
    for number in range(2, isqrt(limit) + 1):
        if is_prime[number]:
            # A smaller multiple has a smaller factor, which has already crossed it out.
            for multiple in range(number * number, limit + 1, number):
                is_prime[multiple] = False
    below = list(accumulate(is_prime, initial=0))  # below[x] counts the primes less than x.
    return [below[most + 1] - below[least] for least, most in forecasts]
