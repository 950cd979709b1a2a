"""Backtracking. Each digit is one choice, so choose a letter for it, spell the rest of the word,
and undo the choice.

O(n · 4ⁿ) time; O(n) memory besides the answer.
"""

LETTERS = {
    "2": "abc",
    "3": "def",
    "4": "ghi",
    "5": "jkl",
    "6": "mno",
    "7": "pqrs",
    "8": "tuv",
    "9": "wxyz",
}


def solve(digits: str) -> list[str]:
    """Gets the digits, each from 2 to 9. Returns every word that they can spell, in
    any order, or an empty list if there are no digits.
    """
    if not digits:
        return []
    words: list[str] = []
    path: list[str] = []

    def backtrack(index: int) -> None:
        if index == len(digits):
            words.append("".join(path))
            return
        for letter in LETTERS[digits[index]]:
            path.append(letter)
            backtrack(index + 1)
            path.pop()

    backtrack(0)
    return words
