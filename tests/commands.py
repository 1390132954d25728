"""Runs the command, in this process or in one of its own."""

import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from click.testing import CliRunner

from rulegen.cli.app import app

ROOT = Path(__file__).resolve().parents[1]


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
    command = [sys.executable, "-c", f"{prelude}\nfrom rulegen.cli import main; main()", *map(str, args)]
    done = subprocess.run(
        command, capture_output=True, stdin=subprocess.DEVNULL, env=os.environ | environment, timeout=300
    )
    return Outcome(done.returncode, done.stdout.decode(encoding), done.stderr.decode(encoding))
