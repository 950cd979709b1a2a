"""Reads and writes each type as the words that calls/wire/mod.rs describes.

A list is handled in bulk wherever its items allow, since the time counts against the solution.
"""

import struct
from itertools import chain, islice, repeat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence
    from typing import Any

    Words = Iterator[int]

LARGEST_WORD = 2**63 - 1
LONGEST_QUOTE = 40


class BadResult(Exception):
    """A result is no value of its type. The text follows the word "returned"."""


class SignatureMismatch(Exception):
    """The user's file declares something differently from the starter."""


def pack(words: "Sequence[int]") -> bytes:
    return struct.pack(f"<{len(words)}q", *words)


def with_article(noun: str) -> str:
    return ("an " if noun[0] in "aeioAEIO" else "a ") + noun


def describe(value: object) -> str:
    if isinstance(value, int) and value.bit_length() > 128:
        return "a huge number"
    if value is None or isinstance(value, (int, float)):
        return repr(value)
    if isinstance(value, str) and len(value) <= LONGEST_QUOTE:
        return f"the str {value!r}"
    if isinstance(value, (list, tuple)) and type(value) in (list, tuple):
        return f"a {type(value).__name__} of length {len(value)}"
    if isinstance(value, type):
        return f"the class {value.__name__}"
    return with_article(type(value).__name__)


def is_sequence(value: object) -> bool:
    return isinstance(value, (list, tuple, range)) or type(value).__name__ == "deque"


class Type:
    name = ""

    def read(self, words: "Words") -> "Any":
        raise NotImplementedError

    def write(self, value: "Any", out: "list[int]") -> None:
        raise NotImplementedError

    def stream(self, words: "Words") -> "Iterator[Any]":
        """Yields one value after another, each read on demand."""
        return map(self.read, repeat(words))

    def write_all(self, values: "Sequence[Any]", out: "list[int]") -> None:
        for value in values:
            self.write(value, out)

    def wrong_type(self, value: object) -> BadResult:
        return BadResult(f"{describe(value)}, where {with_article(self.name)} was expected")


class Int(Type):
    name = "int"

    def __init__(self, least: int, most: int) -> None:
        self.least = least
        self.most = most
        self.most_as_word = min(most, LARGEST_WORD)

    def read(self, words: "Words") -> int:
        return next(self.stream(words))

    def stream(self, words: "Words") -> "Words":
        return map(self.most.__and__, words) if self.most > LARGEST_WORD else words

    def write(self, value: "Any", out: "list[int]") -> None:
        if type(value) is int and self.least <= value <= self.most_as_word:
            out.append(value)
            return
        if isinstance(value, bool) or not hasattr(type(value), "__index__"):
            raise self.wrong_type(value)
        number = int(value)
        if number < 0 and self.least == 0:
            raise BadResult(f"{describe(number)}, but no number in the result can be negative")
        if not self.least <= number <= self.most:
            raise BadResult(
                f"{describe(number)}, where a number is from {self.least} to {self.most}"
            )
        out.append(number - 2**64 if number > LARGEST_WORD else number)

    def write_all(self, values: "Sequence[Any]", out: "list[int]") -> None:
        are_ints = set(map(type, values)) == {int}
        if are_ints and self.least <= min(values) and max(values) <= self.most_as_word:
            out.extend(values)
        else:
            super().write_all(values, out)


class Bool(Type):
    name = "bool"

    def read(self, words: "Words") -> bool:
        return bool(next(words))

    def stream(self, words: "Words") -> "Iterator[bool]":
        return map(bool, words)

    def write(self, value: "Any", out: "list[int]") -> None:
        # NumPy has a bool of its own.
        if type(value).__name__ not in ("bool", "bool_"):
            raise self.wrong_type(value)
        out.append(int(value))


class Float(Type):
    name = "float"

    def read(self, words: "Words") -> "Any":
        return struct.unpack("d", struct.pack("q", next(words)))[0]

    def write(self, value: "Any", out: "list[int]") -> None:
        if isinstance(value, bool):
            raise self.wrong_type(value)
        try:
            out.extend(struct.unpack("q", struct.pack("d", value)))
        except (struct.error, OverflowError):
            raise self.wrong_type(value) from None


class Char(Type):
    name = "one-character str"

    def read(self, words: "Words") -> str:
        return chr(next(words))

    def stream(self, words: "Words") -> "Iterator[str]":
        return map(chr, words)

    def write(self, value: "Any", out: "list[int]") -> None:
        if not isinstance(value, str) or len(value) != 1:
            raise self.wrong_type(value)
        out.append(ord(value))


class Text(Type):
    name = "str"

    def read(self, words: "Words") -> str:
        length = next(words)
        count = (length + 7) // 8
        padded = struct.pack(f"<{count}q", *islice(words, count))
        return padded[:length].decode("utf-8", "surrogateescape")

    def write(self, value: "Any", out: "list[int]") -> None:
        if not isinstance(value, str):
            raise self.wrong_type(value)
        try:
            text = value.encode("utf-8", "surrogateescape")
        except UnicodeEncodeError:
            raise BadResult("a str that is not valid Unicode") from None
        count = (len(text) + 7) // 8
        out.append(len(text))
        out.extend(struct.unpack(f"<{count}q", text.ljust(8 * count, b"\0")))


class List(Type):
    def __init__(self, item: Type) -> None:
        self.name = f"list of {item.name}"
        self.item = item

    def read(self, words: "Words") -> "list[Any]":
        count = next(words)
        return list(islice(self.item.stream(words), count))

    def write(self, value: "Any", out: "list[int]") -> None:
        if not (is_sequence(value) or (isinstance(value, str) and isinstance(self.item, Char))):
            raise self.wrong_type(value)
        out.append(len(value))
        try:
            self.item.write_all(value, out)
        except BadResult as error:
            raise BadResult(f"a list that holds {error}") from None


class Option(Type):
    def __init__(self, item: Type) -> None:
        self.name = f"{item.name} or None"
        self.item = item

    def read(self, words: "Words") -> "Any":
        return self.item.read(words) if next(words) else None

    def write(self, value: "Any", out: "list[int]") -> None:
        if value is None:
            out.append(0)
        else:
            out.append(1)
            # A negative number is the usual way to say "none" in other languages.
            may_be_negative = isinstance(self.item, Float) or getattr(self.item, "least", 0) < 0
            if type(value) is int and value < 0 and not may_be_negative:
                raise BadResult(f"{describe(value)}, but the result is None when there is none")
            self.item.write(value, out)


class Record(Type):
    def __init__(self, name: str, kind: "Any", fields: "dict[str, Type]") -> None:
        self.name = name
        self.kind = kind
        self.fields = fields
        self.is_tuple = len(getattr(kind, "_fields", ())) == len(fields) and bool(fields)

    def read(self, words: "Words") -> "Any":
        values = [field.read(words) for field in self.fields.values()]
        try:
            return self.kind(*values)
        except TypeError:
            fields = ", ".join(self.fields)
            raise SignatureMismatch(
                f"`{self.name}` has to be a class of the fields ({fields})"
            ) from None

    def stream(self, words: "Words") -> "Iterator[Any]":
        if not self.is_tuple:
            return super().stream(words)
        rows = zip(*[field.stream(words) for field in self.fields.values()])
        return map(tuple.__new__, repeat(self.kind), rows)

    def write(self, value: "Any", out: "list[int]") -> None:
        if isinstance(value, (tuple, list)) and len(value) == len(self.fields):
            values = value
        elif not is_sequence(value) and all(hasattr(value, name) for name in self.fields):
            values = [getattr(value, name) for name in self.fields]
        else:
            raise self.wrong_type(value)
        for (name, field), part in zip(self.fields.items(), values):
            try:
                field.write(part, out)
            except BadResult as error:
                raise BadResult(f"{with_article(self.name)} whose `{name}` is {error}") from None

    def write_all(self, values: "Sequence[Any]", out: "list[int]") -> None:
        if not self.write_as_columns(values, out):
            super().write_all(values, out)

    def write_as_columns(self, values: "Sequence[Any]", out: "list[int]") -> bool:
        """A fast path for tuples of ints. Returns False, with nothing written, for all else."""
        ints = [field for field in self.fields.values() if isinstance(field, Int)]
        plain = {tuple, list, self.kind} if self.is_tuple else {tuple, list}
        if not ints or len(ints) < len(self.fields):
            return False
        if not set(map(type, values)) <= plain or set(map(len, values)) != {len(ints)}:
            return False
        words = list(chain.from_iterable(values))
        if set(map(type, words)) != {int}:
            return False
        for index, field in enumerate(ints):
            column = words[index :: len(ints)]
            if min(column) < field.least or max(column) > field.most_as_word:
                return False
        out.extend(words)
        return True


class Enum(Type):
    def __init__(self, name: str, kind: "Any", names: "list[str]") -> None:
        self.name = name
        if not all(hasattr(kind, member) for member in names):
            raise SignatureMismatch(f"`{name}` has to be an Enum of {', '.join(names)}")
        self.members = [getattr(kind, member) for member in names]

    def read(self, words: "Words") -> "Any":
        return self.members[next(words)]

    def stream(self, words: "Words") -> "Iterator[Any]":
        return map(self.members.__getitem__, words)

    def write(self, value: "Any", out: "list[int]") -> None:
        if value not in self.members:
            raise self.wrong_type(value)
        out.append(self.members.index(value))


class Union(Type):
    def __init__(self, variants: "list[Record]") -> None:
        self.name = " or ".join(variant.name for variant in variants)
        self.variants = variants

    def read(self, words: "Words") -> "Any":
        return self.variants[next(words)].read(words)

    def stream(self, words: "Words") -> "Iterator[Any]":
        streams = [variant.stream(words) for variant in self.variants]
        return map(next, map(streams.__getitem__, words))

    def write(self, value: "Any", out: "list[int]") -> None:
        for index, variant in enumerate(self.variants):
            if type(value) is variant.kind or (value is variant.kind and not variant.fields):
                out.append(index)
                variant.write(value, out)
                return
        raise self.wrong_type(value)
