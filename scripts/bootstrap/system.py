"""Installs what pip cannot, where that takes no password. Elsewhere it prints the command."""

import os
import shutil
import subprocess
import sys
from typing import NamedTuple


class Package(NamedTuple):
    """Its names for each package manager, and the whole instruction for Windows."""

    name: str
    debian: str
    fedora: str
    macos: str
    windows: str


PANGO = Package(
    "Pango, which sets the text of the PDFs,",
    "libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    "pango",
    "pango",
    r'winget install MSYS2.MSYS2, then C:\msys64\usr\bin\bash -lc "pacman -S mingw-w64-ucrt-x86_64-pango",'
    r" then setx WEASYPRINT_DLL_DIRECTORIES C:\msys64\ucrt64\bin, and open a new terminal",
)
CHROMIUM = Package(
    "Chromium, for the browser tests,",
    "chromium",
    "chromium",
    "--cask chromium",
    "winget install Hibbiki.Chromium, then put it on PATH as chromium",
)
GIT = Package("Git", "git", "git", "git", "winget install Git.Git")
VENV = Package(
    "Python's venv module",
    f"python3.{sys.version_info.minor}-venv",
    "python3",
    "python",
    "winget install Python.Python.3.13",
)


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def succeeds(command: list[str], *, quiet: bool = False) -> bool:
    """Standard output is kept clear for rulegen's own results."""
    sink = subprocess.DEVNULL if quiet else sys.stderr
    return subprocess.call(command, stdin=subprocess.DEVNULL, stdout=sink, stderr=sink) == 0


def install(package: Package) -> bool:
    if commands := _commands(package):
        say(f"{package.name} is missing. Installing it with: {' && '.join(map(' '.join, commands))}")
        # An update may fail for one broken source and still do its job, so only the last command counts.
        if [succeeds(command) for command in commands][-1]:
            return True
    say(
        f"{package.name} is missing. Install it, and run this again:\n"
        f"  Debian, Ubuntu:  sudo apt-get install {package.debian}\n"
        f"  Fedora:          sudo dnf install {package.fedora}\n"
        f"  macOS:           brew install {package.macos}\n"
        f"  Windows:         {package.windows}"
    )
    return False


def _commands(package: Package) -> list[list[str]]:
    if sys.platform == "darwin" and shutil.which("brew"):
        return [["brew", "install", *package.macos.split()]]
    if sys.platform != "linux" or (as_root := _as_root()) is None:
        return []
    if shutil.which("apt-get"):
        apt = [*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
        return [[*apt, "update"], [*apt, "install", "--no-install-recommends", *package.debian.split()]]
    if shutil.which("dnf"):
        return [[*as_root, "dnf", "install", "-y", *package.fedora.split()]]
    return []


def _as_root() -> list[str] | None:
    """What to put before a command to run it as root, or None where that would take a password."""
    if os.geteuid() == 0:
        return []
    return ["sudo", "-n"] if shutil.which("sudo") and succeeds(["sudo", "-n", "true"], quiet=True) else None
