"""Sliding window with counts. Grow the clip until it keeps every promise, then drop shots from
its front while it still does. One total of the shots owed makes that test O(1).

O(n + a) time and O(a) memory.
"""

from __future__ import annotations

from typing import NamedTuple


class Shot(NamedTuple):
    """A shot, which shows one actor."""

    actor: int
    frames: int


class Clip(NamedTuple):
    """A run of shots, counted from 0, with both ends included."""

    first: int
    last: int


def solve(shots: list[Shot], promised: list[int]) -> Clip | None:
    """Returns the earliest clip of fewest frames that keeps every promise, if there is one."""
    lacking = list(promised)  # Negative where the clip has shots to spare.
    owed = sum(promised)
    best: Clip | None = None
    fewest = 0
    first = 0
    frames = 0
    for last, shot in enumerate(shots):
        if lacking[shot.actor] > 0:
            owed -= 1
        lacking[shot.actor] -= 1
        frames += shot.frames

        while owed == 0:
            if best is None or frames < fewest:
                best, fewest = Clip(first, last), frames
            dropped = shots[first]
            lacking[dropped.actor] += 1
            if lacking[dropped.actor] > 0:
                owed += 1
            frames -= dropped.frames
            first += 1
    return best
