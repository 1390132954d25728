"""WeasyPrint needs the system's Pango, which no Python package brings."""

import contextlib
import io
import platform
import sys
from importlib import import_module

from rulegen.problems import MachineError, Problem

INSTALL_COMMANDS = {
    "debian": "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    "fedora": "sudo dnf install pango",
    "macos": "brew install pango",
    "windows": (
        "winget install MSYS2.MSYS2\n"
        r'  C:\msys64\usr\bin\bash -lc "pacman -S --noconfirm mingw-w64-ucrt-x86_64-pango"'
        "\n"
        r"  setx WEASYPRINT_DLL_DIRECTORIES C:\msys64\ucrt64\bin"
    ),
}


def require_weasyprint() -> None:
    if "weasyprint" in sys.modules:
        return
    try:
        with contextlib.redirect_stdout(io.StringIO()):  # it prints advice of its own before it fails
            import_module("weasyprint")
    except OSError as error:
        raise MachineError(missing_pango(_system())) from error


def missing_pango(system: str) -> Problem:
    if system in INSTALL_COMMANDS:
        return Problem("printing.no_pango", {"command": INSTALL_COMMANDS[system]})
    return Problem("printing.no_pango_elsewhere", {name: INSTALL_COMMANDS[name] for name in ("debian", "fedora")})


def _system() -> str:
    if name := {"darwin": "macos", "win32": "windows"}.get(sys.platform):
        return name
    try:
        release = platform.freedesktop_os_release()
    except OSError:
        return ""
    family = [release["ID"], *release.get("ID_LIKE", "").split()]
    return next((name for name in family if name in INSTALL_COMMANDS), "")
