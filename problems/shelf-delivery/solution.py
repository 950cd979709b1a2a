"""Two pointers, twice. Merge from the back, where the empty places are, so that no unread book is
overwritten. Then compact from the front: a book is one copy too many exactly when it equals the
book kept `most_copies` places before.

O(n + m) time and O(1) extra memory.
"""


def solve(shelf: list[int], delivery: list[int], most_copies: int) -> None:
    """Leaves the kept books in order at the start of the shelf, and 0 in every other place."""
    on_shelf, in_box = len(shelf) - len(delivery), len(delivery)  # Books not yet merged.
    while in_box > 0:
        place = on_shelf + in_box - 1
        if on_shelf > 0 and shelf[on_shelf - 1] > delivery[in_box - 1]:
            on_shelf -= 1
            shelf[place] = shelf[on_shelf]
        else:
            in_box -= 1
            shelf[place] = delivery[in_box]

    kept = 0
    for title in shelf:
        if kept < most_copies or shelf[kept - most_copies] != title:
            shelf[kept] = title
            kept += 1
    for place in range(kept, len(shelf)):
        shelf[place] = 0
