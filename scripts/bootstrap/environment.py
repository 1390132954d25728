"""Makes `.venv` from a lock file. Once it is made, all that a run costs is the reading of two small files."""

import os
import sys

ROOT = os.path.dirname(os.path.dirname(os.path.dirname(os.path.abspath(__file__))))
CODE = os.path.join(ROOT, "generator")
VENV = os.path.join(ROOT, ".venv")
PYTHON = os.path.join(VENV, *(("Scripts", "python.exe") if sys.platform == "win32" else ("bin", "python")))

_RECORD = os.path.join(VENV, "installed.txt")  # written last, so a set-up that was cut short is done again
_HOME = f"# in {ROOT!a}"


def prepare(lock_name: str) -> None:
    """See to it that `.venv` has what the lock file in `requirements/` lists, and that it finds the clone's code."""
    locked, installed = _lines(os.path.join(ROOT, "requirements", lock_name)), _lines(_RECORD)
    wanted = {line.partition(" ; ")[0] for line in locked}  # the two locks may mark one version for different systems
    usable = _HOME in installed and os.path.exists(PYTHON)
    if not (usable and wanted <= installed):
        from bootstrap import packages

        packages.say("installing", folder=VENV)
        try:
            if usable:
                os.remove(_RECORD)
            else:
                packages.create_environment()
            packages.install(sorted(locked), for_tests=lock_name == "test.txt")
        except KeyboardInterrupt:
            sys.exit(130)
        with open(_RECORD, "w", encoding="utf-8") as file:
            file.writelines(f"{line}\n" for line in sorted({_HOME, *wanted}))
    # The .pth file is not enough: iCloud marks it as hidden, and then Python skips it.
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [CODE, os.environ.get("PYTHONPATH")]))


def _lines(path: str) -> set[str]:
    try:
        with open(path, encoding="utf-8") as file:
            return set(file.read().splitlines())
    except FileNotFoundError:
        return set()
