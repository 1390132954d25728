"""Where Pango's libraries are on each system."""

import os
import re
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

# What the own copy is made of: the newest packages that conda-forge had on that day. A new day gives a new copy.
CHANNEL = "conda-forge"
PANGO = "pango >=1.50,<1.59"
PACKAGES_OF = "2026-12-24"


class System(NamedTuple):
    """`platform` is as `sys.platform`. `processor` is the one that Python was built for."""

    platform: str
    processor: str
    environ: Mapping[str, str]
    home: Path

    @classmethod
    def current(cls) -> "System":
        if sys.platform == "win32":
            import sysconfig

            processor = sysconfig.get_platform()
        else:
            processor = os.uname().machine
        return cls(sys.platform, processor, os.environ, Path(os.path.expanduser("~")))  # noqa: PTH111 (never raises)

    @property
    def own_copy(self) -> Path:
        if self.platform == "win32":
            data = self.environ.get("LOCALAPPDATA") or self.home / "AppData/Local"
        elif self.platform == "darwin":
            data = self.home / "Library/Application Support"
        else:
            data = self.environ.get("XDG_DATA_HOME") or self.home / ".local/share"
        # Resolved, because Windows shows the Store's Python a folder that is not where its libraries are loaded from.
        return Path(data, "rulegen", f"pango-{PACKAGES_OF}-{self.processor}").resolve()

    @property
    def own_libraries(self) -> Path:
        return self.own_copy / ("Library/bin" if self.platform == "win32" else "lib")

    @property
    def broken_system_mark(self) -> Path:
        """A file that `rulegen setup` leaves where the system's Pango loads, but makes no PDF."""
        return self.own_copy / "use-this-copy"

    @property
    def library_folders(self) -> list[Path]:
        """Where a system's Pango may be, on the systems whose loader does not find it by itself."""
        if self.platform == "win32":
            usual = r"C:\msys64\ucrt64\bin;C:\msys64\mingw64\bin;C:\Program Files\GTK3-Runtime Win64\bin"
            folders = self.environ.get("WEASYPRINT_DLL_DIRECTORIES", usual).split(";")
            folders.append(f"{sys.base_prefix}/Library/bin")
        elif self.platform == "darwin":
            named = ":".join(self.environ.get(f"DYLD_{kind}_PATH", "") for kind in ("LIBRARY", "FALLBACK_LIBRARY"))
            homebrew_and_macports = ["/opt/homebrew/lib", "/usr/local/lib", "/opt/local/lib"]
            folders = [*named.split(":"), *homebrew_and_macports, f"{sys.base_prefix}/lib"]
        else:
            folders = []
        return [Path(folder) for folder in folders if folder]


def library_in(folder: Path, library: str) -> Path | None:
    """The file of a library such as `pango`, whether it is libpango-1.0.so.0, libpango-1.0.dylib or pango-1.0-0.dll."""
    spelling = re.compile(rf"(lib)?{library}[-.\d]*\.(dll|dylib|so[.\d]*)")
    return min((path for path in folder.glob(f"*{library}*") if spelling.fullmatch(path.name)), default=None)
