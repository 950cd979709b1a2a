"""Knuth-Morris-Pratt. When a match cannot go on, what survives is its longest proper suffix that
is also a prefix of the motif. The motif alone tells that, so the row is read only once.

O(n + m) time, as the match can shrink only as much as it has grown; O(m) memory.
"""


def solve(row: str, motif: str) -> int:
    """Returns the number of indices at which the motif appears."""
    # fallback[k] is the length of the longest proper prefix of motif[:k] that is also its suffix.
    fallback = [0] * (len(motif) + 1)

    def extend(matched: int, plant: str) -> int:
        """How much of the motif is matched once `plant` follows a match of this length."""
        while matched > 0 and motif[matched] != plant:
            matched = fallback[matched]
        return matched + 1 if motif[matched] == plant else 0

    for length in range(1, len(motif)):
        fallback[length + 1] = extend(fallback[length], motif[length])

    places = 0
    matched = 0
    for plant in row:
        matched = extend(matched, plant)
        if matched == len(motif):
            places += 1
            matched = fallback[matched]  # The next appearance may have begun within this one.
    return places
