"""Dynamic programming over suffixes, counting decodings. A reading of a suffix is a first code and
then any reading of the rest, so add up the counts of the suffixes that codes leave.

O(n * d) time and O(n) memory, where d is the number of digits in `high`.
"""

MODULUS = 1_000_000_007


def solve(tape: str, low: int, high: int) -> int:
    """Returns the number of ways to split the tape into codes, modulo 1,000,000,007."""
    ways = [0] * len(tape) + [1]  # ways[i] counts the readings of tape[i:].
    for start in reversed(range(len(tape))):
        if tape[start] == "0":
            continue
        code = 0
        for last in range(start, len(tape)):
            code = code * 10 + int(tape[last])
            if code > high:
                break
            if code >= low:
                ways[start] = (ways[start] + ways[last + 1]) % MODULUS
    return ways[0]
