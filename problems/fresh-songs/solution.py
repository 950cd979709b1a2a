"""A sliding window with no repeat in it. A hash map holds the last index of each song, so when a
song comes again inside the window, the left end jumps just past its earlier play.

O(n) expected time; O(n) memory.
"""


def solve(songs: list[int]) -> int:
    """Gets the songs in the order in which they were played.
    Returns the greatest number of songs in a row that are all different.
    """
    last_index: dict[int, int] = {}
    left = 0
    best = 0
    for right, song in enumerate(songs):
        if song in last_index:
            # The earlier play may be before the window, and `left` must never move back.
            left = max(left, last_index[song] + 1)
        last_index[song] = right
        best = max(best, right - left + 1)
    return best
