"""Backtracking over balanced brackets. Add only a sign that the well allows, `+` before `-`. Every
such prefix can be finished, so the search has no dead ends and meets the logs in order. It stops
once it has enough.

O(m n) time, and O(n) memory besides the answer.
"""


def solve(plates: int, capacity: int, wanted: int) -> list[str]:
    """Gets the number of plates, the most that the well holds, and how many logs
    are wanted.
    Returns the first logs in order, with `+` before `-`: that many, or all if
    there are fewer.
    """
    logs: list[str] = []
    log: list[str] = []

    def extend(put: int, taken: int) -> None:
        if len(logs) == wanted:
            return
        if taken == plates:
            logs.append("".join(log))
            return
        if put < plates and put - taken < capacity:
            log.append("+")
            extend(put + 1, taken)
            log.pop()
        if taken < put:
            log.append("-")
            extend(put, taken + 1)
            log.pop()

    extend(0, 0)
    return logs
