"""Writes one file whole or not at all, and words a failed write with its cure."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rulegen.problems import InputError, MachineError, Problem

_CAUSES = {
    errno.ENOSPC: "disk_full",
    errno.EDQUOT: "disk_full",
    errno.EACCES: "not_allowed",
    errno.EPERM: "not_allowed",
    errno.EROFS: "not_allowed",
    errno.EBUSY: "in_use",
    errno.EISDIR: "folder_in_the_way",
    errno.EEXIST: "file_in_the_way",
    errno.ENOTDIR: "file_in_the_way",
    errno.ENOENT: "no_folder",
}


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Raise a `MachineError` that names `path` for any `OSError`."""
    try:
        yield
    except OSError as error:
        cause = _CAUSES.get(error.errno or 0, "failed")
        if cause == "not_allowed" and sys.platform == "win32" and path.suffix:
            cause = "in_use"  # Windows says "permission denied" of a file that a viewer has open
        values = {"path": str(path), "reason": error.strerror or str(error)}
        raise MachineError(Problem(f"writing.{cause}", values)) from error


def create(path: Path, content: bytes) -> None:
    """Write the whole file or none of it. Exclusive creation neither overwrites nor follows a link."""
    file = path.open("xb")
    try:
        with file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())  # some disks admit only here that they are full
    except BaseException:
        path.unlink(missing_ok=True)
        raise


def write_new_file(path: Path, text: str) -> None:
    with explained(path):
        try:
            create(path, text.encode())
        except FileExistsError:
            raise InputError(Problem("writing.exists", {"path": str(path)})) from None
