"""Bitmask dynamic programming (Held-Karp). What can follow depends only on the set of outfits shown
and on the last of them. An outfit may come next once the set holds all that must precede it.

O(2^n * n^2) time and O(2^n * n) memory.
"""

from __future__ import annotations

from typing import NamedTuple


class Wish(NamedTuple):
    """Outfit `earlier` must be shown at some time before outfit `later`. Outfits
    count from 0.
    """

    earlier: int
    later: int


def solve(times: list[list[int]], wishes: list[Wish]) -> int | None:
    """Returns the least total changing time, or `None` if no order makes every wish true."""
    n = len(times)
    needs = [0] * n  # needs[i] is the set of outfits that must come before outfit i.
    for earlier, later in wishes:
        needs[later] |= 1 << earlier

    # least[shown][worn] is the least time to show that set, ending with that outfit.
    # A state that no order reaches has no entry.
    least: list[dict[int, int]] = [{} for _ in range(1 << n)]
    for first in range(n):
        if needs[first] == 0:
            least[1 << first][first] = 0

    for shown, endings in enumerate(least):
        if not endings:
            continue
        for outfit in range(n):
            is_new = shown & (1 << outfit) == 0
            is_ready = needs[outfit] & shown == needs[outfit]
            if is_new and is_ready:
                least[shown | (1 << outfit)][outfit] = min(
                    spent + times[worn][outfit] for worn, spent in endings.items()
                )
    return min(least[-1].values(), default=None)
