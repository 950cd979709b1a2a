"""Expand around each centre. A stretch needs one new tile for each mirrored pair that differs, and
growing it at both ends adds just one pair. So grow until too many pairs differ.

O(n^2) time. The slices take O(n) memory, and are quicker to walk than two indices.
"""


def expand(tiles: str, left: int, right: int, spares: int) -> int:
    """Returns how many stretches will do, of those that grow from the pair `left` and `right`."""
    stretches = 0
    for one, other in zip(tiles[left::-1], tiles[right:]):  # zip stops at the nearer end.
        if one != other:
            if spares == 0:
                break
            spares -= 1
        stretches += 1
    return stretches


def solve(tiles: str, spares: int) -> int:
    """Returns the number of stretches that can be made symmetrical."""
    return sum(
        expand(tiles, centre, centre, spares) + expand(tiles, centre, centre + 1, spares)
        for centre in range(len(tiles))
    )
