"""A length prefix. The first `#` after the start of a record ends its length, and the length says
where the note ends. So the decoder jumps over each note, and never reads its characters as marks.

O(m) time for a message of m characters. `decode` needs O(1) memory besides the answer, and `join`
holds the O(m) pieces of the message while it builds it.
"""


class Post:
    """Turns a list of notes into one message, and a message into its notes."""

    def encode(self, notes: list[str]) -> str:
        """The message for `notes`: for each note, its length, a `#`, and the note itself."""
        return "".join(f"{len(note)}#{note}" for note in notes)

    def decode(self, message: str) -> list[str]:
        """The notes, in order, that `encode` would turn into `message`."""
        notes: list[str] = []
        start = 0
        while start < len(message):
            mark = message.index("#", start)
            end = mark + 1 + int(message[start:mark])
            notes.append(message[mark + 1 : end])
            start = end
        return notes
