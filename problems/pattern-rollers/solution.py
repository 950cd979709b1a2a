"""Group by a canonical key in a hash map. Alike rollers have the same rotations, so the
alphabetically least rotation names their drawer.

O(n * L^2) time and O(n * L) memory, for rollers of up to L letters.
"""

from collections import defaultdict


def solve(rollers: list[str]) -> list[list[int]]:
    """Returns the indices of the rollers in each drawer."""
    drawers: defaultdict[str, list[int]] = defaultdict(list)
    for index, roller in enumerate(rollers):
        key = min(roller[cut:] + roller[:cut] for cut in range(len(roller)))
        drawers[key].append(index)
    return list(drawers.values())  # A dict keeps its keys in order of first appearance.
