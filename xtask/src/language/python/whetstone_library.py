"""Finds the standard names that interview sites let a function use with no import."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

# Of two modules with the same name in them, the earlier wins. The quickest to import come first.
MODULES = (
    "math",
    "itertools",
    "bisect",
    "heapq",
    "operator",
    "collections",
    "functools",
    "typing",
    "string",
    "copy",
    "random",
)
OTHER_MODULES = ("sys", "re")
OTHER_NAMES = {
    "maxsize": "sys",
    "SortedDict": "sortedcontainers",
    "SortedList": "sortedcontainers",
    "SortedSet": "sortedcontainers",
}


def find_all(names: "Iterable[str]") -> "dict[str, Any]":
    """Returns the value of each of the names that the library has."""
    found = {}
    for name in names:
        if name in MODULES or name in OTHER_MODULES:
            found[name] = module_named(name)
        elif name in OTHER_NAMES:
            found[name] = getattr(__import__(OTHER_NAMES[name]), name)
        elif not name.startswith("_"):
            for module in map(__import__, MODULES):
                if name in getattr(module, "__all__", vars(module)):
                    found[name] = getattr(module, name)
                    break
    return found


def module_named(name: str) -> "Any":
    """`bisect` is a module and a function in it, so one object stands for both."""
    module = __import__(name)
    function = getattr(module, name, None)
    if function is None:
        return module

    def both(*arguments: object, **options: object) -> object:
        return function(*arguments, **options)

    vars(both).update(vars(module))
    return both
