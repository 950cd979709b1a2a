"""Long multiplication on arrays of digits. Ignore the dots, and add the product of digits i and
j, counted from the right, to column i + j. Carry once at the end. The product has as many decimal
places as the two numbers together.

O(nm) time and O(n + m) memory, for numbers of n and m digits.
"""


def parse(number: str) -> tuple[list[int], int]:
    """Returns the digits, lowest first, and how many of them follow the dot."""
    whole, _, fraction = number.partition(".")
    return [int(digit) for digit in reversed(whole + fraction)], len(fraction)


def solve(reading: str, gain: str) -> str:
    """Returns the exact product in plain form."""
    first, first_places = parse(reading)
    second, second_places = parse(gain)
    columns = [0] * (len(first) + len(second))
    for i, a in enumerate(first):
        for j, b in enumerate(second):
            columns[i + j] += a * b

    carry = 0
    for i, column in enumerate(columns):
        carry, columns[i] = divmod(column + carry, 10)

    digits = "".join(str(digit) for digit in reversed(columns))
    point = len(digits) - first_places - second_places
    whole = digits[:point].lstrip("0") or "0"
    fraction = digits[point:].rstrip("0")
    return f"{whole}.{fraction}" if fraction else whole
