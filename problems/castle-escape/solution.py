"""Breadth-first search over states. Where the prisoner can go next depends on her cell, her keys
and the swims that she has left, so those three are the node. The keys are a bitmask.

O(r * c * 2^4 * (w + 1)) time and memory.
"""

from __future__ import annotations

from collections import deque


def solve(plan: list[str], swims: int) -> int | None:
    """Gets the rows of the map, and the most moves that may end on water.
    Returns the fewest moves from `S` to `X`, or `None` if there is no way out.
    """
    rows, cols = len(plan), len(plan[0])
    row, col = divmod("".join(plan).index("S"), cols)
    start = (row, col, 0, swims)
    seen = {start}
    queue = deque([(start, 0)])
    while queue:
        (row, col, keys, left), moves = queue.popleft()
        for r, c in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
            if not (0 <= r < rows and 0 <= c < cols):
                continue
            cell = plan[r][c]
            if cell == "X":
                return moves + 1
            if cell == "#" or (cell == "~" and left == 0):
                continue
            if cell in "ABCD" and not keys & (1 << "ABCD".index(cell)):
                continue
            new_keys = keys | (1 << "abcd".index(cell)) if cell in "abcd" else keys
            new_left = left - 1 if cell == "~" else left
            state = (r, c, new_keys, new_left)
            if state not in seen:
                seen.add(state)
                queue.append((state, moves + 1))
    return None
