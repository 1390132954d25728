"""The language that the command speaks. Standard library only: the set-up scripts use it too."""

import os
import re
import sys
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from rulegen.messages import LANGUAGES

_LOCALE_VARIABLES = ("LC_ALL", "LC_MESSAGES", "LANG")


def user_language() -> str:
    """That of RULEGEN_MESSAGES, or else the system's in a terminal, and English for a program that reads a pipe."""
    if chosen := os.environ.get("RULEGEN_MESSAGES"):
        return known_language(chosen) or "en"
    in_terminal = all(stream and stream.isatty() for stream in (sys.stdout, sys.stderr))
    return _this_systems_language() if in_terminal else "en"


@cache
def _this_systems_language() -> str:
    return system_language(sys.platform, os.environ)


def system_language(platform: str, environ: Mapping[str, str]) -> str:
    locale = next(filter(None, map(environ.get, _LOCALE_VARIABLES)), "")
    if platform == "win32":
        wanted = locale or _windows_language()
    elif platform == "darwin":
        # Terminal makes LANG from the region, which need not be the language.
        wanted = environ.get("LC_ALL") or _macos_language(Path(environ.get("HOME", ""))) or locale
    else:
        wanted = environ.get("LANGUAGE") or locale
    return known_language(wanted) or "en"


def known_language(locale: str) -> str | None:
    """The program's language for `nb_NO.UTF-8` or `nn-NO`, if it has one."""
    code = re.split(r"[^a-z]", locale.lower())[0]
    code = "nb" if code in ("no", "nn") else code
    return code if code in LANGUAGES else None


def _windows_language() -> str:
    import ctypes
    import locale

    kernel = vars(ctypes)["windll"].kernel32
    return locale.windows_locale.get(kernel.GetUserDefaultUILanguage(), "")


def _macos_language(home: Path) -> str:
    import plistlib

    try:
        preferences = plistlib.loads((home / "Library/Preferences/.GlobalPreferences.plist").read_bytes())
        return str(preferences["AppleLanguages"][0])
    except (OSError, ValueError, LookupError):
        return ""
