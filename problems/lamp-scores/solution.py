"""Column addition with a carry. Two pointers go from the last digits to the first. A column's total
is 0 to 3: its remainder by 2 is the digit, and its half is the carry into the next column.

O(n + m) time and memory.
"""


def solve(first: str, second: str) -> str:
    """Gets two scores in binary, each with its highest digit first and no leading
    zeros.
    Returns their total in the same form.
    """
    digits: list[str] = []
    i, j = len(first) - 1, len(second) - 1
    carry = 0
    while i >= 0 or j >= 0 or carry > 0:
        total = carry
        if i >= 0:
            total += int(first[i])
            i -= 1
        if j >= 0:
            total += int(second[j])
            j -= 1
        digits.append(str(total % 2))
        carry = total // 2
    # The lowest digit came first.
    return "".join(reversed(digits))
