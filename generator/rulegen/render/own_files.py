"""The user's own templates and theme: the only files, beyond the shipped ones, that a page may use."""

import os
from pathlib import Path
from urllib.parse import unquote

from rulegen.content.look import DOCUMENT_FOLDER
from rulegen.problems import InputError, Place, Problem
from rulegen.render.assets import Asset

SHIPPED_FOLDERS = (DOCUMENT_FOLDER, DOCUMENT_FOLDER / "shared")
_SUBFOLDERS = (".", "shared", "documents", "documents/shared", "css")


class OwnFiles:
    """`refused` gathers the links that lead nowhere, or out of their folder, with that folder."""

    def __init__(self, templates: Path | None, theme: Path | None = None) -> None:
        if templates is not None and not templates.is_dir():
            raise InputError(Problem("printing.no_template_folder", place=Place(str(templates))))
        self.templates, self.theme = templates, theme
        self.refused: dict[str, Path | None] = {}

    def __bool__(self) -> bool:
        return bool(self.templates or self.theme)

    @property
    def search_path(self) -> list[Path]:
        return [self.templates / name for name in _SUBFOLDERS] if self.templates else []

    def find(self, name: str) -> Path | None:
        """The user's template or style sheet of this name."""
        return next((folder / name for folder in self.search_path if (folder / name).is_file()), None)

    def path(self, link: str, folder: Path | None) -> Path | None:
        """The file that a URL names, counted from a folder that it may not leave."""
        if folder:
            name = unquote(link.removeprefix(base_url(folder)).partition("#")[0].partition("?")[0])
            # First by its spelling, so that not even a look is taken at another computer's files.
            path = Path(os.path.normpath(folder.absolute() / name))
            inside = "\0" not in name and path.is_relative_to(os.path.normpath(folder.absolute()))
            if inside and path.is_file() and path.resolve().is_relative_to(folder.resolve()):
                return path
        self.refused[link.removeprefix(base_url(folder)) if folder else link] = folder
        return None

    def asset(self, link: str, folder: Path | None) -> Asset | None:
        path = self.path(link, folder)
        return Asset.read(path) if path else None

    def warnings(self) -> list[Problem]:
        found = [
            Problem("printing.not_fetched", {"url": link[:200]}, Place(str(folder)) if folder else None)
            for link, folder in self.refused.items()
        ]
        # A folder of which nothing is used has most likely a file of the wrong name.
        shipped = (path.name for folder in SHIPPED_FOLDERS for path in folder.iterdir())
        if self.templates and not self.find("custom.css") and not any(map(self.find, shipped)):
            found.append(Problem("printing.no_own_templates", place=Place(str(self.templates))))
        return found


def base_url(folder: Path) -> str:
    """No path is ever made from such a URL: that would lose the host of a network drive."""
    return Path(os.path.normpath(folder.absolute())).as_uri().rstrip("/") + "/"


def read_text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig", errors="replace")
    except OSError as error:
        problem = Problem("printing.broken_template", {"reason": error.strerror or ""}, Place(str(path)))
        raise InputError(problem) from error
