"""Tricks that shorten a short run. They change the whole process, so only the command's own `main` turns them on."""

import gc
import os
import sys
import time
from contextlib import ExitStack, suppress
from functools import cache
from typing import NoReturn

_IDLE_SECONDS = 0.2
_WORTH_COLLECTING = 10_000  # new objects; a page makes several times as many

_own_process = False
_at_leaving = ExitStack()


def begin() -> None:
    """Collect garbage seldom: imports and layout make many objects, and nearly all live to the end."""
    global _own_process
    _own_process = True
    gc.set_threshold(1_000_000)


def before_rendering() -> None:
    if _own_process:
        _use_own_temporary_folder()


@cache
def _use_own_temporary_folder() -> None:
    import tempfile

    # WeasyPrint removes its copies of the fonts only when objects are freed, which `leave` and forked workers skip.
    with suppress(OSError):
        scratch = tempfile.TemporaryDirectory(prefix="rulegen-", ignore_cleanup_errors=True)
        tempfile.tempdir = _at_leaving.enter_context(scratch)


def settle() -> None:
    """For a command that keeps running: collect garbage while nobody waits, and else after every few pages."""
    if _own_process:
        from threading import Thread

        gc.collect()
        gc.freeze()
        gc.set_threshold(150_000, 1, 1)
        Thread(target=_collect_when_idle, daemon=True).start()


def _collect_when_idle() -> None:
    while True:
        used = time.process_time()
        time.sleep(_IDLE_SECONDS)
        if time.process_time() - used < _IDLE_SECONDS / 10 and gc.get_count()[0] > _WORTH_COLLECTING:
            gc.collect()


def leave(status: int | str | None) -> NoReturn:
    """Exit without freeing every object first. All files are closed by now."""
    _at_leaving.close()
    if isinstance(status, str):
        sys.exit(status)
    for stream in filter(None, (sys.stdout, sys.stderr)):
        with suppress(OSError):
            stream.flush()
    os._exit(status or 0)
