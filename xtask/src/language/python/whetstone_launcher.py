"""Sets Python up to run what snapshot.py has compiled as if it were the user's own file.

This module's time counts against the solution, so it imports only what Python has loaded already.
"""

import marshal
import os
import sys

import whetstone_recursion as recursion

TYPE_CHECKING = False
if TYPE_CHECKING:
    from importlib.machinery import ModuleSpec as Spec
    from types import CodeType

# The public name of this module, `importlib.machinery`, takes a millisecond to import.
machinery = sys.modules["_frozen_importlib_external"]

STAGE = os.path.dirname(__file__)
with open(os.path.join(STAGE, "snapshot"), "rb") as file:
    SNAPSHOT = marshal.loads(file.read())
MAIN, ROOTS, TEXTS, CODES, PATHS_BY_NAME, IMPORTED, DEFINED, UNDEFINED = SNAPSHOT
LIBRARIES = [entry for entry in sys.path if entry != STAGE and entry not in ROOTS]


class Loader(machinery.SourceFileLoader):  # type: ignore[name-defined,misc]
    """Loads a local module with no `__pycache__`, which trusts sizes and times."""

    def get_code(self, name: str) -> object:
        if self.path in CODES:
            return CODES[self.path]
        if self.path not in TEXTS:
            TEXTS[self.path] = self.get_data(self.path)
        return self.source_to_code(TEXTS[self.path], self.path)


class Finder:
    """Finds modules where Python does, and gives the local ones to `Loader`."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> "Spec | None":
        spec: Spec | None = machinery.PathFinder.find_spec(name, path, target)
        origin = spec.origin if spec else None
        if spec and origin and (origin in TEXTS or is_local(origin)):
            spec.loader = Loader(name, origin)
        elif origin is None and name in PATHS_BY_NAME:
            # The file has gone since the snapshot.
            origin = PATHS_BY_NAME[name]
            spec = machinery.spec_from_file_location(name, origin, loader=Loader(name, origin))
        return spec


def is_local(path: str) -> bool:
    return path.endswith(".py") and not any(path.startswith(lib + os.sep) for lib in LIBRARIES)


def show_failure(_kind: object, error: BaseException, _trace: object) -> None:
    # A module of the user's must not shadow one that prints the traceback.
    sys.path[:] = [STAGE, *LIBRARIES]
    PATHS_BY_NAME.clear()
    for name, module in list(sys.modules.items()):
        if isinstance(getattr(module, "__loader__", None), Loader) and name != "__main__":
            del sys.modules[name]
    sys.setrecursionlimit(max(sys.getrecursionlimit(), 1000))
    import whetstone_failure

    whetstone_failure.show(error, TEXTS, STAGE)


def fail_with_any_thread() -> None:
    import threading

    def fail(failure: "threading.ExceptHookArgs") -> None:
        if failure.exc_value is not None and not isinstance(failure.exc_value, SystemExit):
            name = failure.thread.name if failure.thread else ""
            print(f"Exception in thread {name}:", file=sys.stderr)
            show_failure(None, failure.exc_value, None)
            os._exit(1)

    threading.excepthook = fail


def launch_child_processes_too() -> None:
    """Makes a spawned child run the snapshot, and not the user's file on disk."""
    from multiprocessing import spawn

    usual = spawn.get_preparation_data
    child = os.path.join(STAGE, "main.py")
    spawn.get_preparation_data = lambda name: {**usual(name), "init_main_from_path": child}


def preload_standard_modules() -> None:
    """Imports the standard modules that the attempt names, so that forked children need not."""
    wanted = IMPORTED.intersection(getattr(sys, "stdlib_module_names", ()))
    for name in wanted | ({"ctypes"} if recursion.HAS_C_LIMIT else set()):
        if name not in PATHS_BY_NAME:
            try:
                __import__(name)
            except ImportError:
                pass  # The attempt gets the same error if it really imports the module.


def prepare_debugger(input_path: str) -> None:
    # pdb imports modules with names such as `code`, which a file of the user's may have too.
    sys.path[:] = [STAGE, *LIBRARIES]
    import whetstone_debugger

    whetstone_debugger.install(input_path)
    for name in PATHS_BY_NAME:
        sys.modules.pop(name, None)


def run(names: "dict[str, object]") -> None:
    """Runs the user's file as a whole program, with `names` as its globals."""
    if "signal" in IMPORTED:
        # Only the main thread may set a handler.
        exec(prepare(names), names)  # noqa: S102
    else:
        recursion.with_large_stack(lambda: exec(prepare(names), names))  # noqa: S102


def prepare(names: "dict[str, object]") -> "CodeType":
    """Sets `names` up as the globals of the user's file, and returns the code to run in them."""
    sys.excepthook = show_failure
    if "debug_variable" in sys._xoptions:
        prepare_debugger(os.environ.get(sys._xoptions["debug_variable"], ""))
    if "XTASK_TRACE_MS" in os.environ:
        import faulthandler

        faulthandler.dump_traceback_later(int(os.environ["XTASK_TRACE_MS"]) / 1000, exit=True)
    sys.path[:] = [*ROOTS[1:], *LIBRARIES]
    if "threading" in IMPORTED:
        fail_with_any_thread()
    if "multiprocessing" in IMPORTED or "concurrent" in IMPORTED:
        launch_child_processes_too()
    if sys.implementation.name == "cpython" and "deepest" in sys._xoptions:
        recursion.allow_deep_calls(int(sys._xoptions["deepest"]), "threading" in IMPORTED)
    sys.path.insert(0, ROOTS[0])
    sys.meta_path.insert(sys.meta_path.index(machinery.PathFinder), Finder())
    sys.argv[0] = MAIN
    names.update(__file__=MAIN, __loader__=Loader(names["__name__"], MAIN))
    code: CodeType = CODES[MAIN]
    return code
