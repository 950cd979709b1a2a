"""Gravity with flood fill. One flood fill finds the lumps. A second search, upwards from the bottom
row and the pegs, finds those that are held, and all the others drop a row together. A fall keeps
its lumps as lists of cells, so they cannot stick together on the way.

O((p + w) r² c) time for p pokes and w waves that pop, and O(r c) memory.
"""

from typing import NamedTuple

EMPTY = "."
PEG = "#"


class Cell(NamedTuple):
    """`(row, column)`, counted from 0 at the top left."""

    row: int
    column: int


class Outcome(NamedTuple):
    """How things stand at the end."""

    score: int
    board: list[list[str]]


class Lump(NamedTuple):
    """Jelly that moves as one."""

    colour: str
    cells: list[tuple[int, int]]


def find_lumps(board: list[list[str]]) -> list[Lump]:
    """Returns every lump, by flood fill."""
    rows, columns = len(board), len(board[0])
    seen = set()
    lumps = []
    for top in range(rows):
        for left, colour in enumerate(board[top]):
            if colour in (EMPTY, PEG) or (top, left) in seen:
                continue
            seen.add((top, left))
            cells = [(top, left)]
            for row, col in cells:  # The list grows, and so serves as the queue.
                for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                    inside = 0 <= r < rows and 0 <= c < columns
                    if inside and board[r][c] == colour and (r, c) not in seen:
                        seen.add((r, c))
                        cells.append((r, c))
            lumps.append(Lump(colour, cells))
    return lumps


def paint(board: list[list[str]], cells: list[tuple[int, int]], content: str) -> None:
    for row, column in cells:
        board[row][column] = content


def loose_lumps(board: list[list[str]], lumps: list[Lump]) -> list[Lump]:
    """Returns the lumps that a search upwards from the bottom row and the pegs does not reach."""
    owner = {cell: index for index, lump in enumerate(lumps) for cell in lump.cells}
    # Cells whose jelly, if they have any, is known to be held.
    pending = [(r, c) for r, c in owner if r + 1 == len(board) or board[r + 1][c] == PEG]
    held = set()
    while pending:
        index = owner.get(pending.pop())
        if index is not None and index not in held:
            held.add(index)
            pending += [(r - 1, c) for r, c in lumps[index].cells]
    return [lump for index, lump in enumerate(lumps) if index not in held]


def fall(board: list[list[str]]) -> None:
    """Drops the loose lumps a row at a time, until all are held."""
    lumps = find_lumps(board)
    while loose := loose_lumps(board, lumps):
        for lump in loose:  # Remove them all first, so that none is overwritten.
            paint(board, lump.cells, EMPTY)
        for lump in loose:
            lump.cells[:] = [(r + 1, c) for r, c in lump.cells]
            paint(board, lump.cells, lump.colour)


def settle(board: list[list[str]], pop_size: int) -> int:
    """Runs waves until nothing pops, and returns their score."""
    score = 0
    wave = 1
    while True:
        fall(board)
        popped = [lump for lump in find_lumps(board) if len(lump.cells) >= pop_size]
        if not popped:
            return score
        for lump in popped:
            paint(board, lump.cells, EMPTY)
            score += wave * len(lump.cells)
        wave += 1


def solve(board: list[list[str]], pop_size: int, pokes: list[Cell]) -> Outcome:
    """Gets the board (`.` is empty, `#` a peg, a letter jelly), the least size of a
    lump that pops, and the row and column of each poke.
    Returns the total score, and the board once it has settled after the last
    poke.
    """
    board = [line[:] for line in board]
    score = settle(board, pop_size)
    for row, column in pokes:
        if board[row][column] not in (EMPTY, PEG):
            board[row][column] = EMPTY
            score += settle(board, pop_size)
    return Outcome(score, board)
