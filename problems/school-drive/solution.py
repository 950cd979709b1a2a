"""Copy, change, check, commit: make each change on a copy of the map, and keep the copy only if it
fits. The capacity rule is then in one place, and a call that fails has nothing to undo.

O(n) time for the slowest call; O(n) memory for n files.
"""

from __future__ import annotations

from typing import NamedTuple


class File(NamedTuple):
    size: int


class Drive:
    """Files, each with a path and a size. A call fails if the files would take more
    than the capacity.
    A call that fails changes nothing.
    One drive is made, and then gets the calls in order.
    """

    def __init__(self, capacity: int) -> None:
        """An empty drive with room for `capacity` bytes."""
        self.capacity = capacity
        self.files: dict[str, File] = {}

    def write(self, path: str, size: int) -> bool:
        """Creates the file, or replaces it, with `size` bytes. Returns false if the
        result does not fit.
        """
        return self._try_put(path, File(size))

    def copy_file(self, source: str, target: str) -> bool:
        """Creates `target` with the size of `source`. Returns false if `source` is
        missing, `target` exists, or the result does not fit.
        """
        if source not in self.files or target in self.files:
            return False
        return self._try_put(target, self.files[source])

    def remove(self, path: str) -> bool:
        """Removes the file. Returns whether it was there."""
        return self.files.pop(path, None) is not None

    def file_size(self, path: str) -> int | None:
        """The size of the file, or `None` if it is missing."""
        file = self.files.get(path)
        return None if file is None else file.size

    def free_space(self) -> int:
        """The capacity minus the sizes of all files."""
        return self.capacity - self._space_taken(self.files)

    def _try_put(self, path: str, file: File) -> bool:
        """Puts `file` at `path`, in place of any old one, if the result fits."""
        return self._commit({**self.files, path: file})

    def _commit(self, files: dict[str, File]) -> bool:
        """Makes `files` the current files, if they fit the capacity."""
        if self._space_taken(files) > self.capacity:
            return False
        self.files = files
        return True

    def _space_taken(self, files: dict[str, File]) -> int:
        """The space that `files` take together."""
        return sum(file.size for file in files.values())
