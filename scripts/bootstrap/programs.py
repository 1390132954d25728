"""Installs the programs that only the tests need, where that takes no password. Elsewhere it prints the command."""

import os
import shutil
import sys
from typing import NamedTuple

from bootstrap.packages import succeeds


class Program(NamedTuple):
    """The names that it may have on PATH, and its package for each package manager."""

    commands: tuple[str, ...]
    debian: str
    fedora: str
    homebrew: str
    winget: str


PROGRAMS = (
    Program(("git",), "git", "git", "git", "Git.Git"),
    Program(("chromium", "chromium-browser", "chrome"), "chromium", "chromium", "--cask chromium", "Hibbiki.Chromium"),
    Program(("firefox-esr", "firefox"), "firefox-esr", "firefox", "--cask firefox", "Mozilla.Firefox"),
)


def provide(program: Program) -> bool:
    if any(map(shutil.which, program.commands)):
        return True
    name = program.commands[0]
    if commands := _install_commands(program):
        _say(f"The tests need {name}. Installing it with: {' && '.join(map(' '.join, commands))}")
        # An update may fail for one broken source and still do its job, so only the last command counts.
        if [succeeds(command) for command in commands][-1]:
            return True
    _say(
        f"The tests need {name} on PATH. Install it, and run this again:\n"
        f"  Debian, Ubuntu:  sudo apt-get install {program.debian}\n"
        f"  Fedora:          sudo dnf install {program.fedora}\n"
        f"  macOS:           brew install {program.homebrew}\n"
        f"  Windows:         winget install {program.winget}"
    )
    return False


def _say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def _install_commands(program: Program) -> list[list[str]]:
    if sys.platform == "darwin" and shutil.which("brew"):
        return [["brew", "install", *program.homebrew.split()]]
    if sys.platform != "linux" or (as_root := _as_root()) is None:
        return []
    if shutil.which("apt-get"):
        apt = [*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
        return [[*apt, "update"], [*apt, "install", "--no-install-recommends", program.debian]]
    if shutil.which("dnf"):
        return [[*as_root, "dnf", "install", "-y", program.fedora]]
    return []


def _as_root() -> list[str] | None:
    """What to put before a command to run it as root, or None where that would take a password."""
    if os.geteuid() == 0:
        return []
    return ["sudo", "-n"] if shutil.which("sudo") and succeeds(["sudo", "-n", "true"], quiet=True) else None
