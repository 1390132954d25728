"""The two commands."""

import os
import sys
from typing import NoReturn

from bootstrap import environment
from bootstrap.environment import PYTHON, ROOT

_RENDERING_COMMANDS = {"build", "serve"}
_CHECKS = {
    "ruff check": ["-m", "ruff", "check", "."],
    "ruff format": ["-m", "ruff", "format", "--check", "."],
    "mypy": ["-m", "mypy"],
    "import-linter": ["-c", "from importlinter.cli import lint_imports_command; lint_imports_command()"],
}


def run(arguments: list[str]) -> NoReturn:
    environment.prepare("run.txt")
    if _RENDERING_COMMANDS.intersection(arguments[:1]):
        environment.prepare_pango()  # if that fails, rulegen can still write HTML, or says why it cannot go on
    # -P keeps the user's folder off the import path.
    command = [PYTHON, "-P", "-m", "rulegen", *arguments]
    if sys.platform != "win32":
        os.execv(PYTHON, command)

    import signal
    import subprocess

    signal.signal(signal.SIGINT, lambda *_: None)  # Windows has no exec, and Ctrl+C is for the child to answer
    sys.exit(subprocess.call(command))


def test(arguments: list[str]) -> NoReturn:
    import shutil
    import subprocess

    from bootstrap import system

    environment.prepare("test.txt")
    programs = {system.GIT: ["git"], system.CHROMIUM: ["chromium", "chromium-browser"]}
    missing = [package for package, names in programs.items() if not any(map(shutil.which, names))]
    if not all([environment.prepare_pango(), *map(system.install, missing)]):
        sys.exit(environment.MACHINE_STATUS)

    steps = _CHECKS | {"pytest": ["-m", "pytest", "-n", "auto", *arguments]}
    failed = []
    for name, step in steps.items():
        print(f"== {name}", flush=True)
        if subprocess.call([PYTHON, *step], cwd=ROOT) != 0:
            failed.append(name)
    sys.exit(f"Failed: {', '.join(failed)}" if failed else 0)
