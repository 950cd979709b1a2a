"""Union-find on text keys. Each tablet joins its names into one set, and each set is a ruler.
Count names and tablets only after the last union, when the roots can no longer change.

O(s log s) time and O(s) memory, for s names in all.
"""

from collections import Counter
from typing import NamedTuple


class Ruler(NamedTuple):
    """What the tablets tell of one ruler."""

    # The ruler's name that comes first in dictionary order.
    heading: str
    # The number of different names.
    names: int
    # The number of tablets.
    tablets: int


def solve(tablets: list[list[str]]) -> list[Ruler]:
    """Gets the names on each tablet.
    Returns the rulers, in dictionary order of their headings.
    """
    parent = {name: name for tablet in tablets for name in tablet}

    def find(name: str) -> str:
        while parent[name] != name:
            parent[name] = parent[parent[name]]  # Path halving keeps the trees shallow.
            name = parent[name]
        return name

    for tablet in tablets:
        for name in tablet[1:]:
            a, b = find(tablet[0]), find(name)
            parent[max(a, b)] = min(a, b)  # So each root is its ruler's heading.

    name_counts = Counter(find(name) for name in parent)
    tablet_counts = Counter(find(tablet[0]) for tablet in tablets)
    return [Ruler(root, name_counts[root], tablet_counts[root]) for root in sorted(name_counts)]
