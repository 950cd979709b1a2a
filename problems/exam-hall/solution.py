"""Hash sets, one for each row, column and bay. Each holds the versions still lying there, so a
clash is three look-ups. A desk's bay is (row // bay_rows, column // bay_columns).

O(r * c) time and memory.
"""

from collections import defaultdict


def solve(hall: list[list[int]], bay_rows: int, bay_columns: int) -> int:
    """Returns the number of papers taken back."""
    in_row: defaultdict[int, set[int]] = defaultdict(set)
    in_column: defaultdict[int, set[int]] = defaultdict(set)
    in_bay: defaultdict[tuple[int, int], set[int]] = defaultdict(set)
    taken = 0
    for row, desks in enumerate(hall):
        for column, version in enumerate(desks):
            if version == 0:
                continue
            bay = (row // bay_rows, column // bay_columns)
            groups = (in_row[row], in_column[column], in_bay[bay])
            if any(version in group for group in groups):
                taken += 1  # The paper is gone, so it joins no set.
            else:
                for group in groups:
                    group.add(version)
    return taken
