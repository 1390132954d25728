"""Tricks that shorten a short run. They change the whole process, so only the command's own `main` turns them on."""

import gc
import os
import sys
from contextlib import suppress
from typing import NoReturn

_USUAL_THRESHOLDS = gc.get_threshold()
_own_process = False


def begin() -> None:
    """Collect garbage seldom: imports and layout make many objects, and nearly all live to the end."""
    global _own_process
    _own_process = True
    gc.set_threshold(1_000_000)


def before_rendering() -> None:
    """Skip the search for libraries under their Windows and macOS names.

    WeasyPrint tries each library under several names, and for each miss `find_library` runs ldconfig, gcc and ld.
    On Linux the last name that it tries is the file's own, which the loader finds unaided.
    """
    if _own_process and sys.platform == "linux":
        import ctypes.util

        ctypes.util.find_library = lambda name: None


def settle() -> None:
    """Collect garbage as usual from here on, for a command that keeps running."""
    if _own_process:
        gc.collect()
        gc.freeze()
        gc.set_threshold(*_USUAL_THRESHOLDS)


def leave(status: int | str | None) -> NoReturn:
    """Exit without freeing every object first. All files are closed by now."""
    if isinstance(status, str):
        sys.exit(status)
    for stream in filter(None, (sys.stdout, sys.stderr)):
        with suppress(OSError):
            stream.flush()
    os._exit(status or 0)
