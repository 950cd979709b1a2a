"""Makes the calls in a file of arguments, and writes their results. driver.rs writes the caller.

calls/wire/mod.rs describes the command line and both files.
"""

import gc
import io
import os
import sys

import whetstone_launcher as launcher
from whetstone_entry import find_entry, find_method
from whetstone_library import find_all
from whetstone_recursion import with_large_stack
from whetstone_wire import BadResult, SignatureMismatch, Text, Type, pack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any, BinaryIO

RECURSION_LIMIT = 1_000_000
# With up to this many bytes of arguments, prints are not buffered, so they survive a hang.
SMALL_INPUT = 64 * 1024
MOST_WORDS_HELD = 16 * 1024
MODULES_WITH_WORKERS = ("threading", "concurrent", "multiprocessing")


class Repeated(Type):
    """An argument that is sent only when it differs from that of the last call."""

    def __init__(self, item: Type) -> None:
        self.item = item
        self.was_sent = False

    def stream(self, words: "Iterator[int]") -> "Iterator[Any]":
        value = None
        for marker in words:
            self.was_sent = marker != 0
            if marker:
                value = self.item.read(words)
            yield value

    def write(self, value: "Any", out: "list[int]") -> None:
        if self.was_sent:
            self.item.write(value, out)


class Method:
    def __init__(
        self,
        name: str,
        declaration: str,
        parameters: "dict[str, Type]",
        result: "Type | None",
        written_back: "list[int]",
    ) -> None:
        self.name = name
        self.declaration = declaration
        self.parameters = parameters
        self.result = result
        # The position, name and type of each argument that is written after the result.
        self.written_back = [(at, *list(parameters.items())[at]) for at in written_back]

    def stream(self, words: "Iterator[int]") -> "Iterator[tuple[Any, ...]]":
        """Yields the arguments of one call after another."""
        if not self.parameters:
            return iter(tuple, None)
        return zip(*[parameter.stream(words) for parameter in self.parameters.values()])

    def write_arguments(self, arguments: "tuple[Any, ...]", out: "list[int]") -> None:
        for position, name, kind in self.written_back:
            try:
                kind.write(arguments[position], out)
            except BadResult as error:
                raise BadResult(f"with `{name}` changed to {error}") from None

    def mismatch(self, reason: object) -> SignatureMismatch:
        return SignatureMismatch(f"{reason}\nThe signature has to be:\n    {self.declaration}")


def fork_for_each_input(paths: "list[str]") -> "tuple[str, str]":
    """Returns one input's two paths, in a child that has not yet loaded the attempt."""
    launcher.preload_standard_modules()
    for arguments_path, results_path in zip(paths[::2], paths[1::2]):
        child = os.fork()
        if child == 0:
            return arguments_path, results_path
        if os.waitpid(child, 0)[1] != 0:
            os._exit(1)
    os._exit(0)


def load_attempt(supplied: "dict[str, Any]") -> "dict[str, Any]":
    """Runs the user's file as a module, and returns its names."""
    module = sys.modules["whetstone_attempt"] = type(sys)("whetstone_attempt")
    names = vars(module)
    names.update(supplied)
    code = launcher.prepare(names)
    sys.setrecursionlimit(RECURSION_LIMIT)
    exec(code, names)  # noqa: S102
    # A habitual `setrecursionlimit(10_000)` would lower the limit.
    sys.setrecursionlimit(max(sys.getrecursionlimit(), RECURSION_LIMIT))
    return names


def make_calls(
    entry: "Any",
    methods: "list[Method]",
    is_class: bool,
    flushed: int,
    words: "Iterator[int]",
    results: "BinaryIO",
) -> None:
    streams = [method.stream(words) for method in methods]
    out: list[int] = []
    instance = None
    own_names = [method.name for method in methods]
    try:
        for number in range(next(words)):
            index = next(words) if is_class else 0
            method = methods[index]
            arguments = read_without_gc(streams[index]) if number == 0 else next(streams[index])
            function = getattr(instance, own_names[index], None) if index else entry
            if function is None:
                raise method.mismatch(f"`{method.name}` is missing")
            try:
                value = function(*arguments)
            except TypeError as error:
                if is_raised_by_user(error):
                    raise
                raise method.mismatch(f"TypeError: {error}") from None
            if is_class and index == 0:
                instance = value
                own_names = [find_method(instance, method.name) for method in methods]

            start = len(out)
            out.append(0)
            try:
                if method.result:
                    method.result.write(value, out)
                if method.written_back:
                    method.write_arguments(arguments, out)
            except BadResult as error:
                out[start:] = [1]
                Text().write(str(error), out)
                return
            if number < flushed or start > MOST_WORDS_HELD:
                results.write(pack(out))
                results.flush()
                out.clear()
    finally:
        results.write(pack(out))


def read_without_gc(stream: "Iterator[tuple[Any, ...]]") -> "tuple[Any, ...]":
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
    starter_names: "list[str]",
    is_class: bool,
    flushed: int,
) -> None:
    paths = sys.argv[1:]
    del sys.argv[1:]
    missing = [name for name in starter_names if name not in launcher.DEFINED]
    supplied = {name: getattr(__import__("whetstone_types"), name) for name in missing}
    # The library is imported before the attempt's folder can shadow it, and before any fork.
    sys.excepthook = launcher.show_failure
    supplied.update(find_all(name for name in launcher.UNDEFINED if name not in supplied))
    arguments_path, results_path = paths if len(paths) == 2 else fork_for_each_input(paths)
    with_large_stack(
        lambda: run_input(methods_of, supplied, is_class, flushed, arguments_path, results_path)
    )
    if len(paths) > 2 and launcher.IMPORTED.isdisjoint(MODULES_WITH_WORKERS):
        # An orderly end would take most of a small input's time, and no print of a batch is shown.
        os._exit(0)


def run_input(
    methods_of: "Callable[[dict[str, Any]], list[Method]]",
    supplied: "dict[str, Any]",
    is_class: bool,
    flushed: int,
    arguments_path: str,
    results_path: str,
) -> None:
    with open(arguments_path, "rb") as file:
        words = memoryview(file.read()).cast("q")
    if words.nbytes <= SMALL_INPUT:
        raw = io.FileIO(1, "w", closefd=False)
        sys.stdout = io.TextIOWrapper(raw, "utf-8", "backslashreplace", write_through=True)
    with open(results_path, "wb") as results:
        names = load_attempt(supplied)
        try:
            methods = methods_of(names)
            first = methods[0]
            try:
                entry = find_entry(names, first.name, list(first.parameters), is_class)
            except SignatureMismatch as error:
                raise first.mismatch(f"{launcher.MAIN}: {error}") from None
            make_calls(entry, methods, is_class, flushed, iter(words), results)
        except SignatureMismatch as error:
            if words[0] > 0:
                sys.exit(str(error))
            results.write(str(error).encode(errors="replace"))
