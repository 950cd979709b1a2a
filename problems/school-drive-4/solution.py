"""Copy-on-write snapshots: each version has a number, and records are immutable, so a backup can
share them. Space is summed over the different versions. A restore is one more change that goes
through `_commit`.

O(n · b + n log n) time for the slowest call; O(n · b) memory, where n is the greatest number of
files and users, and b is the number of backups plus 1.
"""

from __future__ import annotations

from collections import Counter
from itertools import count
from typing import NamedTuple


class File(NamedTuple):
    size: int
    owner: str | None
    version: int


class Backup(NamedTuple):
    folder: str
    files: dict[str, File]


def usage(files: dict[str, File]) -> Counter[str]:
    """The sum of the sizes of each user's files."""
    used: Counter[str] = Counter()
    for file in files.values():
        if file.owner is not None:
            used[file.owner] += file.size
    return used


class Drive:
    """Files, each with a path and a size. A call fails if the files would take more
    than the capacity, or a user's files more than their quota.
    A call that fails changes nothing.
    One drive is made, and then gets the calls in order.
    """

    def __init__(self, capacity: int) -> None:
        """An empty drive with room for `capacity` bytes."""
        self.capacity = capacity
        self.files: dict[str, File] = {}
        self.quotas: dict[str, int] = {}
        self.backups: dict[int, Backup] = {}
        self.backup_ids = count()
        self.versions = count()

    def write(self, path: str, size: int) -> bool:
        """Creates the file, or replaces it, with `size` bytes. Returns false if the
        result does not fit.
        """
        old = self.files.get(path)
        owner = None if old is None else old.owner
        return self._try_put(path, File(size, owner, next(self.versions)))

    def copy_file(self, source: str, target: str) -> bool:
        """Creates `target` with the size and owner of `source`. Returns false if `source` is
        missing, `target` exists, or the result does not fit.
        """
        if source not in self.files or target in self.files:
            return False
        return self._try_put(target, self.files[source]._replace(version=next(self.versions)))

    def remove(self, path: str) -> bool:
        """Removes the file. Returns whether it was there."""
        return self.files.pop(path, None) is not None

    def file_size(self, path: str) -> int | None:
        """The size of the file, or `None` if it is missing."""
        file = self.files.get(path)
        return None if file is None else file.size

    def free_space(self) -> int:
        """The capacity minus the sizes of all versions that are kept."""
        return self.capacity - self._space_taken(self.files)

    def folder_size(self, folder: str) -> int:
        """The sum of the sizes of the files in `folder`."""
        return sum(self.files[path].size for path in self._paths_in(folder))

    def list_folder(self, folder: str) -> list[str]:
        """The files and subfolders directly in `folder`, sorted. A subfolder ends with `/`."""
        entries: set[str] = set()
        for path in self._paths_in(folder):
            first, slash, _ = path.removeprefix(folder).partition("/")
            entries.add(first + slash)
        return sorted(entries)

    def search(self, folder: str, text: str, limit: int) -> list[str]:
        """The first `limit` files in `folder` whose name contains `text`: the largest first,
        then by path.
        """
        found = [path for path in self._paths_in(folder) if text in path.rpartition("/")[2]]
        found.sort(key=lambda path: (-self.files[path].size, path))
        return found[:limit]

    def set_quota(self, user: str, quota: int) -> bool:
        """Sets the quota, and adds a new user. Returns false if their files take more."""
        if usage(self.files)[user] > quota:
            return False
        self.quotas[user] = quota
        return True

    def set_owner(self, path: str, user: str) -> bool:
        """Gives the file to `user`. Returns false if either is missing, or it does not fit."""
        if path not in self.files or user not in self.quotas:
            return False
        return self._try_put(path, self.files[path]._replace(owner=user))

    def used_by(self, user: str) -> int | None:
        """The sum of the sizes of the user's files, or `None` if there is no such user."""
        return usage(self.files)[user] if user in self.quotas else None

    def backup(self, folder: str) -> int:
        """Saves the files in `folder`. Returns the backup's id."""
        id = next(self.backup_ids)
        saved = {path: self.files[path] for path in self._paths_in(folder)}
        self.backups[id] = Backup(folder, saved)
        return id

    def restore(self, id: int) -> bool:
        """Replaces the files of the backup's folder by the saved ones. Returns false if there is
        no such backup, or a user would be over their quota.
        """
        if id not in self.backups:
            return False
        folder, saved = self.backups[id]
        outside = {path: file for path, file in self.files.items() if not path.startswith(folder)}
        return self._commit({**outside, **saved})

    def drop_backup(self, id: int) -> bool:
        """Removes the backup. Returns whether it was there."""
        return self.backups.pop(id, None) is not None

    def _try_put(self, path: str, file: File) -> bool:
        """Puts `file` at `path`, in place of any old one, if the result fits."""
        return self._commit({**self.files, path: file})

    def _commit(self, files: dict[str, File]) -> bool:
        """Makes `files` the current files, if they fit the capacity and all quotas."""
        if self._space_taken(files) > self.capacity:
            return False
        if any(used > self.quotas[user] for user, used in usage(files).items()):
            return False
        self.files = files
        return True

    def _space_taken(self, files: dict[str, File]) -> int:
        """The space that `files` and the backups take together, with each version once."""
        groups = [files] + [backup.files for backup in self.backups.values()]
        sizes = {file.version: file.size for group in groups for file in group.values()}
        return sum(sizes.values())

    def _paths_in(self, folder: str) -> list[str]:
        """The paths of the files in `folder`, at any depth."""
        return [path for path in self.files if path.startswith(folder)]
