"""Chooses one Pango, and imports WeasyPrint with it. Parts of two, loaded into one process, would crash it."""

import io
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from importlib import import_module
from pathlib import Path
from typing import Literal, TypeAlias

from rulegen.pango.places import System, library_in
from rulegen.problems import MachineError, Problem

# A folder of libraries, or wherever the system's loader finds them.
Source: TypeAlias = Path | Literal["loader"]

_LIBRARY = re.compile("gobject|pangoft2|pango|fontconfig|harfbuzz(-subset|-vector)?")


def has_pango() -> bool:
    return "weasyprint" in sys.modules or choose_pango(System.current()) is not None


def require_weasyprint() -> None:
    """Import WeasyPrint, or raise `MachineError`. This never downloads anything."""
    if "weasyprint" in sys.modules:
        return
    missing = MachineError(Problem("setup.no_pango"))
    if (source := choose_pango(System.current())) is None:
        raise missing
    try:
        with _libraries_from(source), redirect_stdout(io.StringIO()):  # it prints advice of its own before it fails
            import_module("weasyprint")
    except OSError as error:
        raise missing from error


def choose_pango(system: System) -> Source | None:
    """The system's if it loads, and else the own copy if there is one."""
    if system.environ.get("RULEGEN_PANGO") != "own" and not os.path.lexists(system.broken_system_mark):
        if not system.library_folders and _loads("libpangoft2-1.0.so.0"):
            return "loader"
        for folder in system.library_folders:
            if (library := library_in(folder, "pangoft2")) and _loads(str(library)):
                return folder
    return system.own_libraries if library_in(system.own_libraries, "pangoft2") else None


def _loads(library: str) -> bool:
    """PangoFT2 needs all the other libraries, and if one is missing, none of them stays loaded."""
    import ctypes

    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


@contextmanager
def _libraries_from(source: Source) -> Iterator[None]:
    """WeasyPrint tries several names for each library, and cffi asks `find_library` about each that does not load.

    Answering it here also spares Linux the runs of ldconfig, gcc and ld that each question would cost.
    """
    import ctypes.util

    usual_search, variable = ctypes.util.find_library, "WEASYPRINT_DLL_DIRECTORIES"
    usual_folders = os.environ.get(variable)

    def find_library(name: str) -> str | None:
        if not (library := _LIBRARY.search(name)):
            return usual_search(name)
        found = None if source == "loader" else library_in(source, library[0])
        return str(found) if found else None

    ctypes.util.find_library = find_library
    os.environ[variable] = str(source)  # where Windows looks for what those libraries need
    try:
        yield
    finally:
        ctypes.util.find_library = usual_search
        if usual_folders is None:
            del os.environ[variable]
        else:
            os.environ[variable] = usual_folders
