"""A progress bar that appears only in a terminal, and only once the work turns out to be long."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

import click

_QUIET_SECONDS = 0.5


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int], None]]:
    """Gives a function to call with how much is done, and of how much."""
    due = time.monotonic() + _QUIET_SECONDS
    bar = None
    with ExitStack() as stack:

        def report(done: int, total: int) -> None:
            nonlocal bar
            if bar is None and done < total and time.monotonic() >= due and sys.stderr.isatty():
                bar = stack.enter_context(click.progressbar(length=total, label=label, show_pos=True, file=sys.stderr))
            if bar is not None:
                bar.update(done - bar.pos)

        yield report
