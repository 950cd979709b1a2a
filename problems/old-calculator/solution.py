"""Evaluate postfix notation with a stack. An operator always works on the two latest values that
are not yet used, and those are the top two of the stack.

O(n) time; O(n) memory.
"""

OPERATORS = {"+", "-", "*", "/"}


def solve(tokens: list[str]) -> int:
    """Gets the tokens of a formula, each an integer or one of `+`, `-`, `*` and
    `/`.
    Returns the value of the formula.
    """
    stack: list[int] = []
    for token in tokens:
        if token in OPERATORS:
            # The right operand was pushed last.
            right = stack.pop()
            left = stack.pop()
            stack.append(apply(token, left, right))
        else:
            stack.append(int(token))
    return stack.pop()


def apply(operator: str, left: int, right: int) -> int:
    if operator == "+":
        return left + right
    if operator == "-":
        return left - right
    if operator == "*":
        return left * right
    # `//` rounds down, not towards zero. A float is precise enough for 32-bit operands.
    return int(left / right)
