"""Times whole processes, side by side."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

RULEGEN = (sys.executable, "-m", "rulegen")


class Cost(NamedTuple):
    """`megabytes` is the peak of the largest process."""

    seconds: float
    megabytes: float = 0


def run(*command: object) -> Cost:
    start = time.perf_counter()
    process = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, process.args)
    return Cost(seconds, usage.ru_maxrss / (1024 * 1024 if sys.platform == "darwin" else 1024))


def command_of(commit: str, folder: Path) -> tuple[str, ...]:
    """`rulegen` as it was at a commit, with today's libraries."""
    archive = subprocess.run(["git", "archive", commit], cwd=Path(__file__).parents[1], check=True, capture_output=True)
    folder.mkdir()
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
    return ("env", f"PYTHONPATH={folder / 'generator'}", *RULEGEN)


def in_turn(*commands: tuple[object, ...]) -> Cost:
    costs = [run(*command) for command in commands]
    return Cost(sum(cost.seconds for cost in costs), max(cost.megabytes for cost in costs))


def medians(works: Mapping[str, Callable[[], Cost]], runs: int) -> dict[str, Cost]:
    """The works take turns, so that a slow minute on the machine falls on all of them alike.

    A first round is left out: it compiles the modules and templates.
    """
    _, *rounds = [{name: work() for name, work in works.items()} for _ in range(runs + 1)]
    return {name: Cost(*map(statistics.median, zip(*(each[name] for each in rounds), strict=True))) for name in works}
