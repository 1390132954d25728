"""The shipped fonts: which of them a text needs, and which characters they lack."""

import json
import re
import unicodedata
from base64 import b64encode
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from rulegen.content.text import Span
from rulegen.problems import Place, Problem
from rulegen.render.job import Style
from rulegen.resources import TEMPLATES

FOLDER = TEMPLATES / "fonts"

# A character that is no part of a flag, and is not joined to a neighbour or a skin tone.
_JOINERS = "\u200d\u20e3\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f"
_LONE = re.compile(f"(?<!\u200d)[^\x00-\u1fff\U0001f1e6-\U0001f1ff{_JOINERS}](?![{_JOINERS}])")


class Font(NamedTuple):
    family: str
    style: str

    @property
    def path(self) -> Path:
        return FOLDER / f"{self.family}-{self.style}.ttf".replace(" ", "")

    def rule(self, *, inline: bool = False) -> str:
        url = f"data:font/ttf;base64,{b64encode(self.path.read_bytes()).decode()}" if inline else self.path.as_uri()
        weight = "bold" if "Bold" in self.style else "normal"
        slant = "italic" if "Italic" in self.style else "normal"
        return f'@font-face{{font-family:"{self.family}";font-weight:{weight};font-style:{slant};src:url("{url}")}}\n'


EMOJI = Font("Rulegen Emoji", "Regular")


@cache
def metrics() -> dict[str, Any]:
    """What `scripts/trim_fonts.py` measured, so that no font need be opened to know it."""
    return dict(json.loads((FOLDER / "metrics.json").read_bytes()))


def is_emoji(character: str) -> bool:
    return character not in metrics()["text"] and character in metrics()["emoji"]


def in_monochrome(text: str) -> str:
    """Pango takes emoji from the system's colour font, whatever the CSS says, unless each is marked as text."""
    text = re.sub("[\ufe0e\ufe0f]", "", text)
    return _LONE.sub(lambda match: match[0] + "\ufe0e" * is_emoji(match[0]), text)


def _is_lacking(character: str) -> bool:
    invisible = character.isspace() or unicodedata.category(character) in ("Cc", "Cf") or character in "\ufe0e\ufe0f"
    return not (invisible or character in metrics()["text"] or character in metrics()["emoji"])


@dataclass(frozen=True)
class FontChoice:
    """The small core fonts serve the six languages. The wide ones and the emoji are loaded only when needed."""

    wide: bool = False
    emoji: bool = False
    lacking: bool = False
    thin: bool = False

    @classmethod
    def for_text(cls, text: str, style: Style) -> "FontChoice":
        unusual = set(text) - set(metrics()["core"]) - {"\n"}
        wide = any(character in metrics()["text"] for character in unusual)
        thin = style.ink_saver and not style.large_print
        return cls(wide, any(map(is_emoji, unusual)), any(map(_is_lacking, unusual)), thin)

    def _family(self, role: str) -> str:
        if self.wide:
            return f"Rulegen {role} Wide"
        return "Rulegen Text Saver" if self.thin and role == "Text" else f"Rulegen {role}"

    def stack(self, *roles: str) -> str:
        """A value for `font-family`."""
        families = [*map(self._family, roles), *([EMOJI.family] if self.emoji else [])]
        return ",".join([*families, "sans-serif"])

    def fonts(self, *, italic: bool, light: bool) -> frozenset[Font]:
        styles = ["Regular", "Bold", *(["Italic", "Bold Italic"] if italic else [])]
        fonts = {Font(self._family("Text"), style) for style in styles}
        fonts.add(Font(self._family("Display"), "Regular" if light else "Bold"))
        return frozenset(fonts | {EMOJI} if self.emoji else fonts)


def glyph_warnings(texts: Iterable[Span]) -> list[Problem]:
    """One warning for each place that has characters which no shipped font has."""
    seen: set[str] = set()
    lacking: dict[Place | None, list[str]] = {}
    for span in sorted(texts, key=lambda span: span.place is None):
        if not span.text.isascii():
            for character in dict.fromkeys(span.text):
                if character not in seen and _is_lacking(character):
                    lacking.setdefault(span.place, []).append(f"{character} (U+{ord(character):04X})")
                seen.add(character)
    return [
        Problem("printing.missing_glyphs", {"characters": tuple(characters), "n": len(characters)}, place)
        for place, characters in lacking.items()
    ]
