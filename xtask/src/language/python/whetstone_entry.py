"""Finds the attempt's function or class: the one that fits the signature."""

from whetstone_wire import SignatureMismatch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Flags of a code object, as `inspect` has them. That module is too slow to import.
CO_VARARGS = 0x04


class Candidate:
    """Something in the attempt that has the entry's name."""

    def __init__(self, name: str, call: "Any", function: "Any", is_bound: bool) -> None:
        self.name = name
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
        codes = [self.code] if self.code else []
        for code in codes:
            codes += [part for part in code.co_consts if hasattr(part, "co_names")]
        return any(name in code.co_names for code in codes)


def is_same_name(first: str, second: str) -> bool:
    """Compares names in any naming style: `length_of_lis` equals `lengthOfLIS`."""
    return first.replace("_", "").lower() == second.replace("_", "").lower()


def find_method(instance: object, name: str) -> str:
    """Returns the attempt's own spelling of a method's name."""
    public = [own for own in dir(instance) if not own.startswith("_")]
    spellings = [name, *(own for own in public if is_same_name(own, name))]
    return next((own for own in spellings if callable(getattr(instance, own, None))), name)


def of_callable(name: str, value: "Any") -> Candidate:
    if isinstance(value, type):
        return Candidate(name, value, vars(value).get("__init__"), is_bound=True)
    is_bound = hasattr(value, "__func__")
    return Candidate(name, value, value.__func__ if is_bound else value, is_bound)


def of_method(solution: "Any", name: str) -> Candidate:
    """Each call gets a new `Solution`, as on interview sites."""
    declared = next(vars(owner)[name] for owner in solution.__mro__ if name in vars(owner))
    return Candidate(
        name,
        lambda *arguments: getattr(solution(), name)(*arguments),
        getattr(declared, "__func__", declared),
        is_bound=not isinstance(declared, staticmethod),
    )


def find_function(names: "dict[str, Any]", name: str) -> "list[Candidate]":
    """Returns the functions and the methods of `Solution` that are called `name` or `solve`."""

    def is_wanted(own: str) -> bool:
        return own == "solve" or (name != "solve" and own[0] != "_" and is_same_name(own, name))

    candidates = []
    for own, value in names.items():
        # The file may import a function such as `gcd`, under the name that a site has.
        is_imported = getattr(value, "__module__", None) != names["__name__"]
        if is_wanted(own) and (own == "solve" or not (is_imported or isinstance(value, type))):
            candidates.append(of_callable(own, value))
    solution = names.get("Solution")
    methods = list(filter(is_wanted, dir(solution))) if isinstance(solution, type) else []
    if methods and of_callable("Solution", solution).takes(0):
        return [*(of_method(solution, own) for own in methods), *candidates]
    if methods and not candidates:
        raise SignatureMismatch("`Solution()` needs arguments, and the tests give it none")
    return candidates


def find_entry(
    names: "dict[str, Any]", name: str, parameters: "list[str]", is_class: bool
) -> "Any":
    if is_class:
        candidates = [of_callable(name, names[name])] if name in names else []
    else:
        candidates = find_function(names, name)
    if not candidates:
        raise SignatureMismatch(f"`{name}` is not defined")
    fitting = [candidate for candidate in candidates if candidate.takes(len(parameters))]
    if not fitting:
        first = candidates[0]
        raise SignatureMismatch(f"`{first.name}` takes ({', '.join(first.parameters)})")

    # If two fit, one is a helper. The entry calls the other, or else has the signature's names.
    def rank(it: Candidate) -> "tuple[bool, ...]":
        others = [other for other in fitting if other.name != it.name]
        is_helper = any(other.uses(it.name) and not it.uses(other.name) for other in others)
        calls_method = it.uses("Solution") and it.uses(it.name)
        return (not is_helper, it.name != "solve", it.parameters == parameters, calls_method)

    return max(fitting, key=rank).call
