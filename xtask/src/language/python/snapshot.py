"""Compiles a solution and the local modules that it imports, as they are at this moment.

This script runs in a staging folder, and prints what script.rs describes. It imports almost
nothing, since every test run waits for it.
"""

import _ast
import marshal
import os
import sys

STAGE = os.path.dirname(__file__)
BLOCKS = ("body", "orelse", "finalbody", "handlers", "cases")


def read(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read()


def imports_in(node: _ast.AST, package: str) -> "list[str]":
    """Returns the full name of each module that a statement may import, at any depth."""
    if isinstance(node, _ast.Import):
        return [alias.name for alias in node.names]
    if isinstance(node, _ast.ImportFrom):
        parts = [package.rsplit(".", node.level - 1)[0]] if node.level else []
        if node.module:
            parts.append(node.module)
        return [".".join([*parts, alias.name]) for alias in node.names]
    names = []
    for block in BLOCKS:
        for child in getattr(node, block, []):
            names += imports_in(child, package)
    return names


def names_defined_by(statement: _ast.AST) -> "list[str]":
    if isinstance(statement, _ast.ClassDef):
        return [statement.name]
    if isinstance(statement, _ast.Assign):
        return [target.id for target in statement.targets if isinstance(target, _ast.Name)]
    return []


class Snapshot:
    def __init__(self, roots: "list[str]") -> None:
        self.roots = roots
        self.texts: dict[str, bytes] = {}
        self.codes: dict[str, object] = {}
        self.paths_by_name: dict[str, str] = {}
        self.imported: set[str] = set()
        # The classes and variables that each file defines at its top level.
        self.defined: dict[str, list[str]] = {}
        self.syntax_error = ""

    def add(self, path: str, text: bytes, package: str, always_runs: bool) -> None:
        self.texts[path] = text
        self.defined[path] = []
        try:
            self.codes[path] = compile(text, path, "exec")
            tree = compile(text, path, "exec", _ast.PyCF_ONLY_AST)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            if always_runs and not self.syntax_error:
                self.syntax_error = describe(error, path, text)
            return
        for statement in getattr(tree, "body", []):
            self.defined[path] += names_defined_by(statement)
            is_plain = isinstance(statement, (_ast.Import, _ast.ImportFrom))
            for name in imports_in(statement, package):
                self.follow(name, always_runs and is_plain)

    def follow(self, dotted_name: str, always_runs: bool) -> None:
        parts = dotted_name.split(".")
        self.imported.add(parts[0])
        if parts[0] in sys.modules or parts[0] in sys.builtin_module_names:
            return
        for length in range(1, len(parts) + 1):
            path = self.find(parts[:length])
            if path and path not in self.texts:
                name = ".".join(parts[:length])
                self.paths_by_name[name] = path
                package = name if path.endswith("__init__.py") else name.rpartition(".")[0]
                self.add(path, read(path), package, always_runs)

    def find(self, parts: "list[str]") -> "str | None":
        for root in self.roots:
            stem = os.path.join(root, *parts)
            for path in (os.path.join(stem, "__init__.py"), stem + ".py"):
                if os.path.isfile(path) and os.access(path, os.R_OK):
                    return path
        return None


def undefined_names(path: str, text: bytes) -> "list[str]":
    """Returns the global names that a file uses and never binds, other than the built-in ones."""
    import builtins
    import symtable

    used, bound = set(), set(vars(builtins))
    tables = [symtable.symtable(text.decode(errors="replace"), path, "exec")]
    for table in tables:
        tables += table.get_children()
        for symbol in table.get_symbols():
            if table is tables[0] or symbol.is_global():
                if symbol.is_assigned() or symbol.is_imported():
                    bound.add(symbol.get_name())
                elif symbol.is_referenced():
                    used.add(symbol.get_name())
    return sorted(used - bound)


def describe(error: Exception, path: str, text: bytes) -> str:
    import traceback

    if not isinstance(error, SyntaxError) or not error.lineno:
        return f"{path}: {type(error).__name__}: {error}"
    # Python quotes the file on disk, which may differ.
    lines = text.decode(errors="replace").split("\n")
    if error.lineno <= len(lines):
        error.text = lines[error.lineno - 1]
    return "".join(traceback.format_exception_only(type(error), error))


def main() -> None:
    path = sys.argv[1]
    roots = [os.path.dirname(os.path.realpath(path))]
    for entry in os.environ.get("PYTHONPATH", "").split(os.pathsep):
        if entry:
            roots.append(os.path.abspath(entry))
    snapshot = Snapshot(roots)
    snapshot.add(path, read(os.path.join(STAGE, "text")), "", always_runs=True)
    is_function = os.path.exists(os.path.join(STAGE, "function.py")) and path in snapshot.codes
    undefined = undefined_names(path, snapshot.texts[path]) if is_function else []

    with open(os.path.join(STAGE, "snapshot"), "wb") as file:
        found = (snapshot.texts, snapshot.codes, snapshot.paths_by_name, snapshot.imported)
        marshal.dump((path, roots, *found, snapshot.defined[path], undefined), file)
    fields = [sys.executable, sys.version, snapshot.syntax_error, *list(snapshot.texts)[1:]]
    sys.stdout.buffer.write("\0".join(fields).encode(errors="replace"))


main()
