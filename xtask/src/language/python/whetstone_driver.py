"""Makes the calls in a file of arguments, and writes their results. driver.rs writes its caller."""

import gc
import io
import os
import sys

import whetstone_launcher as launcher
from whetstone_wire import Misdeclared, Text, Type, Unfit, pack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

ARGUMENTS, RESULTS = sys.argv[1:]
RECURSION_LIMIT = 1_000_000
# Up to this many bytes of arguments, what is printed is written at once, and outlives a hang.
SMALL_INPUT = 64 * 1024
MOST_WORDS_HELD = 16 * 1024


class Repeated(Type):
    """An argument that is sent only when it differs from that of the last call."""

    def __init__(self, item: Type) -> None:
        self.item = item

    def stream(self, words: "Iterator[int]") -> "Iterator[Any]":
        value = None
        for is_new in words:
            if is_new:
                value = self.item.read(words)
            yield value


class Method:
    def __init__(
        self,
        name: str,
        declaration: str,
        parameters: "list[Type]",
        result: "Type | None",
        changed: "list[tuple[int, str, Type]]",
    ) -> None:
        self.name = name
        self.declaration = declaration
        self.parameters = parameters
        self.result = result
        # The position, name and type of each parameter that it changes in place.
        self.changed = changed

    def stream(self, words: "Iterator[int]") -> "Iterator[tuple[Any, ...]]":
        """The arguments of one call after another."""
        if not self.parameters:
            return iter(tuple, None)
        return zip(*[parameter.stream(words) for parameter in self.parameters])

    def write_changes(self, arguments: "tuple[Any, ...]", out: "list[int]") -> None:
        for position, name, kind in self.changed:
            try:
                kind.write(arguments[position], out)
            except Unfit as unfit:
                raise Unfit(f"with `{name}` changed to {unfit}") from None

    def misdeclared(self, reason: object) -> Misdeclared:
        return Misdeclared(f"{reason}\nThe signature has to be:\n    {self.declaration}")


def load(supplied: "list[str]") -> "dict[str, Any]":
    """Runs the user's file as a module, with the types that it does not define itself."""
    del sys.argv[1:]
    if os.path.getsize(ARGUMENTS) <= SMALL_INPUT:
        raw = io.FileIO(1, "w", closefd=False)
        sys.stdout = io.TextIOWrapper(raw, "utf-8", "backslashreplace", write_through=True)
    module = sys.modules["whetstone_attempt"] = type(sys)("whetstone_attempt")
    names = vars(module)
    for name in supplied:
        names[name] = getattr(__import__("whetstone_types"), name)
    code = launcher.prepare(names)
    sys.setrecursionlimit(RECURSION_LIMIT)
    exec(code, names)  # noqa: S102
    # A habitual `setrecursionlimit(10_000)` would lower it.
    sys.setrecursionlimit(max(sys.getrecursionlimit(), RECURSION_LIMIT))
    return names


def find_entry(names: "dict[str, Any]", first: Method) -> "Any":
    if first.name == "solve" and hasattr(names.get("Solution"), "solve"):
        # A `solve` beside it is then a helper. Each call gets an object of its own.
        solution = names["Solution"]
        return lambda *arguments: solution().solve(*arguments)
    if first.name not in names:
        raise first.misdeclared(f"`{first.name}` is not defined")
    return names[first.name]


def make_calls(entry: "Any", methods: "list[Method]", is_class: bool, flushed: int) -> None:
    with open(ARGUMENTS, "rb") as file:
        words = iter(memoryview(file.read()).cast("q"))
    streams = [method.stream(words) for method in methods]
    out: list[int] = []
    instance = None
    with open(RESULTS, "wb") as results:
        try:
            for number in range(next(words)):
                index = next(words) if is_class else 0
                method = methods[index]
                arguments = read_at_ease(streams[index]) if number == 0 else next(streams[index])
                function = getattr(instance, method.name, None) if index else entry
                if function is None:
                    raise method.misdeclared(f"`{method.name}` is missing")
                try:
                    value = function(*arguments)
                except TypeError as error:
                    if is_raised_by_user(error):
                        raise
                    raise method.misdeclared(f"TypeError: {error}") from None
                if is_class and index == 0:
                    instance = value

                start = len(out)
                out.append(0)
                try:
                    if method.result:
                        method.result.write(value, out)
                    if method.changed:
                        method.write_changes(arguments, out)
                except Unfit as unfit:
                    out[start:] = [1]
                    Text().write(str(unfit), out)
                    return
                if number < flushed or start > MOST_WORDS_HELD:
                    results.write(pack(out))
                    results.flush()
                    out.clear()
        finally:
            results.write(pack(out))


def read_at_ease(stream: "Iterator[tuple[Any, ...]]") -> "tuple[Any, ...]":
    """Reading makes many objects and no garbage, so collecting meanwhile would only take time."""
    was_collecting = gc.isenabled()
    gc.disable()
    arguments = next(stream)
    if hasattr(gc, "freeze"):
        gc.freeze()
    if was_collecting:
        gc.enable()
    return arguments


def is_raised_by_user(error: BaseException) -> bool:
    entry = error.__traceback__
    while entry and entry.tb_frame.f_code.co_filename.startswith(launcher.STAGE):
        entry = entry.tb_next
    return entry is not None


def drive(
    methods_of: "Callable[[dict[str, Any]], list[Method]]",
    supplied: "list[str]",
    is_class: bool,
    flushed: int,
) -> None:
    names = load(supplied)
    try:
        methods = methods_of(names)
        make_calls(find_entry(names, methods[0]), methods, is_class, flushed)
    except Misdeclared as error:
        sys.exit(str(error))
