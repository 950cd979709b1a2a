"""Rotate by three reversals. Reversing the whole list brings the last k songs to the front, but
leaves both parts backwards. Reversing each part puts it right.

O(n) time; O(1) memory.
"""


def solve(songs: list[int], presses: int) -> None:
    """Gets the songs in order, and the number of presses. Each press moves the last
    song to the front. It changes the list in place, to its order after all the
    presses.
    """
    n = len(songs)
    k = presses % n  # Every n presses give the same list again.
    reverse(songs, 0, n - 1)
    reverse(songs, 0, k - 1)
    reverse(songs, k, n - 1)


def reverse(songs: list[int], left: int, right: int) -> None:
    """Reverses the songs from index `left` to index `right`, both included."""
    while left < right:
        songs[left], songs[right] = songs[right], songs[left]
        left += 1
        right -= 1
