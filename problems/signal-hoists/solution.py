"""Permutations with duplicates, by backtracking. Choose a letter for each place, and not a flag:
then no signal is built twice. Trying the letters alphabetically gives the signals in order, and no
branch is a dead end.

O(s * n * k) time for s signals and k different letters; O(n) memory besides the answer.
"""

from collections import Counter


def solve(flags: str) -> list[str]:
    """Returns every different signal, in alphabetical order."""
    left = Counter(flags)
    letters = sorted(left)
    hoisted: list[str] = []
    signals: list[str] = []

    def complete() -> None:
        """Adds every signal that starts with `hoisted`, and leaves that and `left` as they were."""
        if len(hoisted) == len(flags):
            signals.append("".join(hoisted))
            return
        for letter in letters:
            if left[letter] > 0:
                left[letter] -= 1
                hoisted.append(letter)
                complete()
                hoisted.pop()
                left[letter] += 1

    complete()
    return signals
