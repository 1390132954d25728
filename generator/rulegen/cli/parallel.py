"""Spreads independent pieces of work over the machine's cores."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from operator import call
from typing import TypeVar

T = TypeVar("T")

_MOST_WORKERS = 4  # each one that renders needs about 150 MB


def on_all_cores(tasks: Sequence[Callable[[], T]]) -> Iterator[T]:
    """The tasks' results, in order. Tasks and results must be picklable."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    workers = min(cores, len(tasks), _MOST_WORKERS)
    if workers < 2:
        yield from map(call, tasks)
        return

    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    # A fork keeps what is imported, but hangs once Pango has started its threads.
    can_fork = sys.platform == "linux" and "weasyprint" not in sys.modules and threading.active_count() == 1
    pool = ProcessPoolExecutor(workers, get_context("fork" if can_fork else "spawn"), _begin_work)
    try:
        yield from pool.map(call, tasks)
    finally:
        pool.shutdown(cancel_futures=True)


def _begin_work() -> None:
    from multiprocessing import parent_process

    def end_with_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    # A pool's workers would outlive a parent that is killed, and would each answer Ctrl+C with a traceback.
    threading.Thread(target=end_with_parent, daemon=True).start()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
