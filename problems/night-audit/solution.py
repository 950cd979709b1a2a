"""Two stacks, of values and of waiting operators (the shunting-yard algorithm). An operator waits
until one of no higher rank, or a closing bracket, shows that its right operand is complete.

O(n) time and memory.
"""

from __future__ import annotations

import re

LIMIT = 9_999_999
SIGN = "~"  # A minus that stands where an operand is due.
RANK = {"(": 0, "+": 1, "-": 1, "*": 2, "/": 2, SIGN: 3}


def step(left: int, operator: str, right: int) -> int:
    """Returns the result of one step, or raises an ArithmeticError."""
    if operator == "+":
        result = left + right
    elif operator == "-":
        result = left - right
    elif operator == "*":
        result = left * right
    else:
        size = abs(left) // abs(right)  # On a negative number, // would round down.
        result = size if (left < 0) == (right < 0) else -size
    if abs(result) > LIMIT:
        raise OverflowError
    return result


def solve(formula: str) -> int | None:
    """Returns the formula's value, or `None` if any step is an error."""
    values: list[int] = []
    waiting: list[str] = []

    def settle(rank: int) -> None:
        """Applies the waiting operators of at least this rank, back to the open bracket."""
        while RANK[waiting[-1]] >= rank:
            operator = waiting.pop()
            right = values.pop()
            values.append(-right if operator == SIGN else step(values.pop(), operator, right))

    operand_due = True
    try:
        for token in re.findall(r"\d+|.", f"({formula})"):
            if token.isdigit():
                values.append(int(token))
                operand_due = False
            elif operand_due:
                waiting.append(SIGN if token == "-" else "(")
            elif token == ")":
                settle(RANK["+"])
                waiting.pop()
            else:
                settle(RANK[token])
                waiting.append(token)
                operand_due = True
    except ArithmeticError:
        return None
    return values[0]
