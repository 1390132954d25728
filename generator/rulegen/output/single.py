"""Writes one file where there was none."""

import os
from pathlib import Path

from rulegen.output.failures import explained
from rulegen.problems import InputError, Problem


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
