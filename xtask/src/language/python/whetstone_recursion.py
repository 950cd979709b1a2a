"""Lets a solution recurse equally deep on every system and version of Python."""

import gc
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

DEEP = 50_000
# These versions stop calls through C code, as in `@cache` or `sum(f(x) for x in xs)`, at a fixed
# depth of a few thousand: https://github.com/python/cpython/issues/112215
HAS_C_LIMIT = (3, 12) <= sys.version_info < (3, 14)
# Python refuses a larger stack on Windows.
LARGEST_STACK = 255 << 20 if os.name == "nt" else sys.maxsize


def with_large_stack(work: "Callable[[], object]") -> None:
    """Calls `work` on a thread with a large stack, if the runner asks for that."""
    wanted = os.environ.get("XTASK_STACK_BYTES")
    if not wanted:
        work()
        return
    import threading

    failures: list[BaseException] = []

    def run() -> None:
        threading.stack_size(0)
        try:
            work()
        except SystemExit as request:
            failures.append(request)
        except BaseException as error:  # noqa: BLE001
            # Freeing a deep traceback needs a large stack too, so the report is made here.
            sys.excepthook(type(error), error, error.__traceback__)
            os._exit(1)

    threading.stack_size(min(int(wanted), LARGEST_STACK))
    thread = threading.Thread(target=run, name="MainThread")
    thread.start()
    thread.join()
    if failures:
        raise failures[0]


def allow_deep_calls(deepest: int, has_threads: bool) -> None:
    """Makes the recursion limit the only limit, and holds that to `deepest`. Endless recursion then
    ends in a RecursionError before it is stopped for its memory.
    """
    usual = sys.setrecursionlimit

    def setrecursionlimit(limit: int) -> None:
        usual(min(limit, deepest))
        collects_while_unwinding = (3, 8) <= sys.version_info < (3, 12)
        if limit > DEEP and collects_while_unwinding and hurry_unwinding not in gc.callbacks:
            gc.callbacks.append(hurry_unwinding)

    sys.setrecursionlimit = setrecursionlimit
    if HAS_C_LIMIT:
        lift_c_limit()
        if has_threads:
            import threading

            threading.setprofile(lift_c_limit_in_new_thread)


def lift_c_limit_in_new_thread(*_event: object) -> None:
    sys.setprofile(None)
    lift_c_limit()


def lift_c_limit() -> None:
    """Raises this thread's count of the C calls that it has left. Python has no function for that,
    so the count is found in the thread's state: it is what `Py_LeaveRecursiveCall` adds one to.
    """
    try:
        import ctypes
    except ImportError:
        return  # This Python was built without libffi, and keeps its limit.
    api = ctypes.PyDLL("python", handle=ctypes.pythonapi._handle)
    api.PyThreadState_Get.restype = ctypes.POINTER(ctypes.c_int)
    state = api.PyThreadState_Get()
    before = state[:16]
    api.Py_LeaveRecursiveCall()
    after = state[:16]
    for index in range(16):
        if after[index] == before[index] + 1:
            state[index] = 1 << 30


def hurry_unwinding(phase: str, info: "dict[str, int]") -> None:
    """Collecting garbage while an exception leaves a million calls would take seconds."""
    if info["generation"] == 1 and phase == "start":
        newest = gc.get_objects(0)[-4:]
        if any(type(thing).__name__ == "traceback" for thing in newest):
            try:
                sys._getframe(DEEP)
            except ValueError:
                return
            gc.disable()
