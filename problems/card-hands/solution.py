"""Backtracking over the sorted cards. Equal cards are neighbours, so each call tries only the first
of them as the next card. Then each different hand is built exactly once.

O(n · h) time for h hands; O(n) memory besides the answer.
"""


def solve(cards: list[int]) -> list[list[int]]:
    """Gets the numbers on the cards, in any order. Returns each different hand, the
    empty one too. The hands, and the numbers in each, may be in any order.
    """
    cards = sorted(cards)
    hands: list[list[int]] = []
    path: list[int] = []

    def backtrack(start: int) -> None:
        hands.append(path.copy())
        for i in range(start, len(cards)):
            # This call has already tried an equal card.
            if i > start and cards[i] == cards[i - 1]:
                continue
            path.append(cards[i])
            backtrack(i + 1)
            path.pop()

    backtrack(0)
    return hands
