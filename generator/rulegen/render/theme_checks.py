"""Finds what a user's theme or `custom.css` has in vain, most likely because its name is misspelt."""

import os
import re
from collections.abc import Mapping
from difflib import get_close_matches
from pathlib import Path

from rulegen.content.look import THEME_FOLDER
from rulegen.images.photo import is_picture
from rulegen.render.own_files import SHIPPED_FOLDERS, OwnFiles, read_text
from rulegen.render.theme import Theme, colour_in
from rulegen.render.theme_art import BASE_ART, art_files
from rulegen.render.tokens import Token


def warn_of_misspellings(theme: Theme, tokens: Mapping[str, Token], own: OwnFiles) -> None:
    art_folders = (folder / "art" for folder in theme.folders)
    folders = [*SHIPPED_FOLDERS, THEME_FOLDER, *own.search_path, *theme.folders, *art_folders]
    files = [path for folder in folders for kind in ("css", "html", "toml", "svg") for path in folder.glob(f"*.{kind}")]
    text = "\n".join(read_text(path) for path in files if path.is_file() and os.access(path, os.R_OK))
    art_names = tuple(art_files(BASE_ART))
    known = {*re.findall(r"(?m)^([\w-]+) =", read_text(THEME_FOLDER / "base.toml")), *art_names}

    mentioned = re.findall(r"""(?:var\(\s*--|\bof\s*=\s*["']|theme\.(?:colours\.)?)([\w-]+)""", text)
    used = known | {colour_in(name.replace("_", "-")) for name in mentioned} | {*mentioned}

    for name, token in tokens.items():
        if name not in used and (nearest := get_close_matches(name, known, 1, 0.7)):
            own.warn("misspelt_token", token.place, name=name, nearest=nearest[0])
    if own.theme:
        pieces, style_sheet = art_files(own.theme), own.theme / "theme.css"
        linked = "theme.css " + read_text(style_sheet) if style_sheet.is_file() else ""
        found = sorted([*own.theme.glob("[!.]*"), *own.theme.glob("art/[!.]*")])
        for path in (path for path in found if is_picture(path.name) or path.suffix == ".css"):
            name = path.stem.lower()
            if pieces.get(name) == path and name in used:
                _warn_of_unknown_tokens(theme, path, own)
            elif path.name not in linked and (path.parent != own.theme or name in (*art_names, "custom")):
                own.warn("unused_theme_file", path, known=art_names)


def _warn_of_unknown_tokens(theme: Theme, path: Path, own: OwnFiles) -> None:
    """WeasyPrint would paint such a shape black."""
    if path.suffix.lower() == ".svg":
        for name in re.findall(r"var\(\s*--([\w-]+)", read_text(path)):
            if theme.value(name) is None:
                own.warn("unknown_token", path, name=name)
