"""Turns what the system says about a failed write into a sentence with the cure."""

import errno
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rulegen.problems import MachineError, Problem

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
