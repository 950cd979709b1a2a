"""Backtracking over the partitions of a string. Choose where the next number ends, and go on only
if it is a key and greater than the last. A shorter number is a smaller one, so trying the shortest
first lists the readings in order.

O(d) time for each partial reading, where m has d digits, and O(n) to copy each whole one. O(n)
memory besides the answer.
"""


def solve(digits: str, greatest: int) -> list[list[int]]:
    """Gets the digits, and the greatest number that a key may have.
    Returns every reading, in order of the first number, then of the second, and
    so on.
    """
    readings: list[list[int]] = []
    keys: list[int] = []

    def read_from(start: int) -> None:
        if start == len(digits):
            readings.append(keys[:])
            return
        key = 0
        for end in range(start, len(digits)):
            key = key * 10 + int(digits[end])
            if key > greatest:
                break
            if not keys or key > keys[-1]:
                keys.append(key)
                read_from(end + 1)
                keys.pop()
            if key == 0:  # Any longer number would have a leading zero.
                break

    read_from(0)
    return readings
