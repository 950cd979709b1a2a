"""Keep the marks in a trie, or prefix tree, which has a node for each distinct prefix. If every
node counts the books whose marks pass through it, a question is one walk down from the root.

O(L) time for a word of L letters; at most one node for each letter added.
"""

from typing import NamedTuple, Union


class Add(NamedTuple):
    """A book with this mark arrives."""

    value: str


class Count(NamedTuple):
    """A reader asks how many books have a mark that begins with this word."""

    value: str


# Every word has at least one letter, and only letters from `a` to `z`.
Event = Union["Add", "Count"]


class Subject:
    """The books whose marks begin with the letters on the way to this node."""

    # There can be half a million nodes, and slots make each smaller.
    __slots__ = ("books", "narrower")

    def __init__(self) -> None:
        self.books = 0
        self.narrower: dict[str, Subject] = {}

    def add(self, mark: str) -> None:
        subject = self
        for letter in mark:
            if letter not in subject.narrower:
                subject.narrower[letter] = Subject()
            subject = subject.narrower[letter]
            subject.books += 1

    def count(self, word: str) -> int:
        subject = self
        for letter in word:
            if letter not in subject.narrower:
                return 0
            subject = subject.narrower[letter]
        return subject.books


def solve(events: list[Event]) -> list[int]:
    """Returns the answer to each `Count`."""
    library = Subject()
    answers: list[int] = []
    for event in events:
        if isinstance(event, Add):
            library.add(event.value)
        else:
            answers.append(library.count(event.value))
    return answers
