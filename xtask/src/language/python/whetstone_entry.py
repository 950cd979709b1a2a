"""Finds the attempt's function or class: the one that fits the signature."""

from whetstone_wire import SignatureMismatch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Flags of a code object, as `inspect` has them. That module is too slow to import.
CO_VARARGS = 0x04


class Candidate:
    """Something in the attempt that has the entry's name."""

    def __init__(self, call: "Any", function: "Any", is_bound: bool) -> None:
        self.call = call
        # A decorator such as `cache` keeps the function that it wraps.
        while hasattr(function, "__wrapped__") and not hasattr(function, "__code__"):
            function = function.__wrapped__
        self.function = function
        self.code = getattr(function, "__code__", None)
        self.parameters: list[str] = []
        if self.code:
            self.parameters = list(self.code.co_varnames[is_bound : self.code.co_argcount])

    def takes(self, count: int) -> bool:
        if not self.code:
            return callable(self.call)
        required = len(self.parameters) - len(self.function.__defaults__ or ())
        has_room = count <= len(self.parameters) or bool(self.code.co_flags & CO_VARARGS)
        return required <= count and has_room

    def uses(self, name: str) -> bool:
        return bool(self.code) and name in self.function.__code__.co_names


def of_callable(value: "Any") -> Candidate:
    if isinstance(value, type):
        return Candidate(value, vars(value).get("__init__"), is_bound=True)
    is_bound = hasattr(value, "__func__")
    return Candidate(value, value.__func__ if is_bound else value, is_bound)


def of_method(solution: "Any", name: str) -> Candidate:
    """Each call gets a new `Solution`, as on interview sites."""
    declared = next(vars(owner)[name] for owner in solution.__mro__ if name in vars(owner))
    return Candidate(
        lambda *arguments: getattr(solution(), name)(*arguments),
        getattr(declared, "__func__", declared),
        is_bound=not isinstance(declared, staticmethod),
    )


def find_entry(names: "dict[str, Any]", name: str, parameters: "list[str]") -> "Any":
    candidates = []
    missing = f"`{name}` is not defined"
    solution = names.get("Solution")
    if isinstance(solution, type) and hasattr(solution, name):
        if of_callable(solution).takes(0):
            candidates.append(of_method(solution, name))
        missing = "`Solution()` needs arguments, and the tests give it none"
    if name in names:
        candidates.append(of_callable(names[name]))
    if not candidates:
        raise SignatureMismatch(missing)

    fitting = [candidate for candidate in candidates if candidate.takes(len(parameters))]
    if not fitting:
        raise SignatureMismatch(f"`{name}` takes ({', '.join(candidates[0].parameters)})")
    # If two fit, one is a helper. The entry has the signature's names, or else it calls the other.
    return max(
        fitting, key=lambda it: (it.parameters == parameters, it.uses("Solution") and it.uses(name))
    ).call
