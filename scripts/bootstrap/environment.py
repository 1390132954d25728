"""Makes `.venv` from a lock file. Once it is made, all that a run costs is the reading of two small files."""

import os
import sys

ROOT = os.path.dirname(os.path.dirname(os.path.dirname(os.path.abspath(__file__))))
VENV = os.path.join(ROOT, ".venv")
PYTHON = os.path.join(VENV, *(("Scripts", "python.exe") if sys.platform == "win32" else ("bin", "python")))
MACHINE_STATUS = 3

_RECORD = os.path.join(VENV, "installed.txt")  # written last, so a set-up that was cut short is done again
_PANGO = "# Pango works"
_HOME = f"# in {ROOT!a}"


def prepare(lock_name: str) -> None:
    """See to it that `.venv` has what the lock file in `requirements/` lists."""
    lock = os.path.join(ROOT, "requirements", lock_name)
    wanted, installed = _lines(lock), _lines(_RECORD)
    usable = _HOME in installed and os.path.exists(PYTHON)
    if usable and wanted <= installed:
        return

    from bootstrap import system

    system.say(f"Installing rulegen's Python packages in {VENV}. This is done once.")
    if usable:
        os.remove(_RECORD)
    else:
        _create()
    if not system.succeeds([PYTHON, "-m", "pip", "install", "-qq", "--disable-pip-version-check", "-r", lock]):
        system.say("The packages could not be installed; the reason is above. Check the network, and try again.")
        sys.exit(MACHINE_STATUS)
    # As pip does for what it installs: where Python may not write bytecode, every run would compile anew.
    system.succeeds([PYTHON, "-m", "compileall", os.path.join(ROOT, "generator")], quiet=True)
    _record({_HOME, *wanted})


def prepare_pango() -> bool:
    """Whether WeasyPrint finds its system libraries, after installing them if need be."""
    installed = _lines(_RECORD)
    if _PANGO in installed:
        return True

    from bootstrap import system

    probe = [PYTHON, "-P", "-c", "import weasyprint"]
    works = system.succeeds(probe, quiet=True) or (system.install(system.PANGO) and system.succeeds(probe))
    if works:
        _record({*installed, _PANGO})
    return works


def _create() -> None:
    import sysconfig
    from importlib.util import find_spec

    from bootstrap import system

    if not find_spec("ensurepip") and not system.install(system.VENV):  # Debian ships it apart from Python
        sys.exit(MACHINE_STATUS)
    if not system.succeeds([sys.executable, "-m", "venv", "--clear", VENV]):
        system.say(f"{VENV} could not be made; the reason is above.")
        sys.exit(MACHINE_STATUS)
    # The clone's own code is put on the path as it lies, so there is nothing to build or to go stale.
    packages = sysconfig.get_path("purelib", "venv", {"base": VENV})
    with open(os.path.join(packages, "rulegen.pth"), "w", encoding="ascii") as file:
        print(os.path.relpath(os.path.join(ROOT, "generator"), packages), file=file)


def _lines(path: str) -> set[str]:
    try:
        with open(path, encoding="utf-8") as file:
            return set(file.read().splitlines())
    except FileNotFoundError:
        return set()


def _record(lines: set[str]) -> None:
    with open(_RECORD, "w", encoding="utf-8") as file:
        file.writelines(f"{line}\n" for line in sorted(lines))
