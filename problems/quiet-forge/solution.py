"""Dynamic programming, take or skip. On the last day the forge is either cold, which leaves the
same problem with one day fewer, or fired, which also rules out the `rest` days before it.

O(n) time and memory.
"""


def solve(earnings: list[int], rest: int) -> int:
    """Returns the greatest total earnings."""
    best = [0]  # best[d] is the most that the first d days can earn.
    for day, earned in enumerate(earnings):
        cold = best[day]
        fired = earned + best[max(day - rest, 0)]  # A negative index would count from the end.
        best.append(max(cold, fired))
    return best[-1]
