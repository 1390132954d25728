"""Finds and reads the phrasebooks."""

import re
import tomllib
from dataclasses import dataclass
from functools import cache
from typing import Any

from rulegen.resources import TEMPLATES

_FOLDER = TEMPLATES / "languages"


@dataclass(frozen=True)
class Phrasebook:
    """The tables of one file. `docs/languages.md` describes them."""

    code: str
    tables: dict[str, Any]

    @property
    def name(self) -> str:
        """The language's name for itself."""
        return str(self.tables["language"]["name"])

    @property
    def words(self) -> dict[str, Any]:
        return dict(self.tables["words"])

    @property
    def set_forms(self) -> tuple[str, ...]:
        """The forms that a word for a set needs in this language."""
        return tuple(self.tables["sets"]["4"])

    @property
    def rank_words(self) -> dict[str, str]:
        """Every way to write a rank in words, in lower case → the rank."""
        return {
            word.casefold(): rank
            for rank, forms in self.tables["ranks"].items()
            for word in (forms["name"], forms["many"], *forms.get("also", ()))
        }

    @property
    def suit_words(self) -> dict[str, str]:
        return {word.casefold(): suit for suit, word in zip("♣♦♥♠", self.words["suits"], strict=True)}


@cache
def languages() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in _FOLDER.glob("*.toml")))


@cache
def phrasebook(code: str) -> Phrasebook:
    return Phrasebook(code, tomllib.loads((_FOLDER / f"{code}.toml").read_text(encoding="utf-8")))


def find_language(spelling: str) -> str | None:
    """The code for `nb`, `NB`, `nb-NO`, `no` or `norsk`; None for a language without a phrasebook."""
    whole = " ".join(spelling.casefold().split())
    without_region = re.sub(r"[-_][a-z]{2}$", "", whole)
    if without_region in languages():
        return without_region
    for code in languages():
        book = phrasebook(code)
        if {whole, without_region} & {book.name.casefold(), *book.tables["language"]["aliases"]}:
            return code
    return None
