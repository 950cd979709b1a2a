"""Parse in one pass, with an overflow check before each digit. Skip the spaces, read the sign, then
build the number as `value * 10 + digit`. Python's integers never overflow, but the check comes
before the multiplication, so that every number fits in 32 bits.

O(n) time; O(1) memory.
"""

# The length of the longest text.
MAX_LENGTH = 200

INT_MIN = -(2**31)
INT_MAX = 2**31 - 1


def solve(text: str) -> int:
    """Gets the text, which may be empty and may contain spaces.
    Returns the score that the game reads from it.
    """
    i = 0
    while i < len(text) and text[i] == " ":
        i += 1

    negative = False
    if i < len(text) and text[i] in "+-":
        negative = text[i] == "-"
        i += 1

    value = 0
    while i < len(text) and text[i].isdigit():
        digit = ord(text[i]) - ord("0")
        # The digits 2147483648 end here too. With a minus sign, INT_MIN is then exactly right.
        if value > (INT_MAX - digit) // 10:
            return INT_MIN if negative else INT_MAX
        value = value * 10 + digit
        i += 1
    return -value if negative else value
