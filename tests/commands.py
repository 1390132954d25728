"""Runs the command, in this process or in one of its own."""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import pytest
from click.testing import CliRunner

from rulegen.cli.app import app

ROOT = Path(__file__).resolve().parents[1]
posix_only = pytest.mark.skipif(os.name != "posix", reason="Windows has no such terminals, signals or limits")


class Outcome(NamedTuple):
    status: int
    stdout: str
    stderr: str


def run(*args: object, typed: str | None = None) -> Outcome:
    """Run `rulegen ARGS` in this process. What would be a traceback fails the test."""
    result = CliRunner().invoke(app, list(map(str, args)), input=typed, prog_name="rulegen", catch_exceptions=False)
    return Outcome(result.exit_code, result.stdout, result.stderr)


def run_process(*args: object, prelude: str = "", encoding: str = "utf-8", **environment: str) -> Outcome:
    """Run `rulegen ARGS` as a user does, after the Python code in `prelude`."""
    done = subprocess.run(
        _command(args, prelude),
        capture_output=True,
        stdin=subprocess.DEVNULL,
        env=os.environ | environment,
        timeout=300,
    )
    return Outcome(done.returncode, done.stdout.decode(encoding), done.stderr.decode(encoding))


def start_process(*args: object, **environment: str) -> subprocess.Popen[str]:
    """Start `rulegen ARGS`, open to Ctrl+C even where the tests run in the background, which ignores it."""
    command = _command(args, "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)")
    pipe = subprocess.PIPE
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, env=os.environ | environment, text=True)


def in_terminal(*args: object, typed: str = "", prelude: str = "", **environment: str) -> tuple[int, str]:
    """The status of `rulegen ARGS` and what it showed, with a terminal for all three streams."""
    ours, its = os.openpty()
    os.write(ours, typed.encode())
    shown = b""
    with subprocess.Popen(
        _command(args, prelude), stdin=its, stdout=its, stderr=its, env=os.environ | environment
    ) as ran:
        os.close(its)
        with suppress(OSError):  # how Linux says that the other end is closed
            while more := os.read(ours, 4096):
                shown += more
    os.close(ours)
    return ran.returncode, shown.decode()


def _command(args: tuple[object, ...], prelude: str) -> list[str]:
    return [sys.executable, "-c", f"{prelude}\nfrom rulegen.cli import main; main()", *map(str, args)]
