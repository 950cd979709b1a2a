"""Next permutation, once for each day. The longest suffix that never rises is already in its last
order, so the coin before it must grow: swap it with the least greater coin of the suffix, and
reverse the suffix. Negating the years reverses the list of rows, which turns back the days.

O(n |d|) time and O(n) memory.
"""


def advance(row: list[int]) -> None:
    """Turns `row` into the next in dictionary order, or the last row into the first."""
    suffix = len(row) - 1
    while suffix > 0 and row[suffix - 1] >= row[suffix]:
        suffix -= 1
    if suffix > 0:
        pivot = suffix - 1
        greater = len(row) - 1
        while row[greater] <= row[pivot]:
            greater -= 1
        row[pivot], row[greater] = row[greater], row[pivot]
    row[suffix:] = reversed(row[suffix:])


def solve(years: list[int], days: int) -> list[int]:
    """Returns the row `days` days later, or earlier if `days` is negative."""
    sign = -1 if days < 0 else 1
    row = [sign * year for year in years]
    for _ in range(abs(days)):
        advance(row)
    return [sign * year for year in row]
