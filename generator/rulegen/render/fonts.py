"""The shipped fonts: which of them a text needs, and which characters they lack."""

import json
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from rulegen.content.text import Span
from rulegen.problems import Place, Problem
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

    def rule(self, url: str) -> str:
        weight = "bold" if "Bold" in self.style else "normal"
        slant = "italic" if "Italic" in self.style else "normal"
        return f'@font-face{{font-family:"{self.family}";font-weight:{weight};font-style:{slant};src:url("{url}")}}\n'


TEXT = "Rulegen Text"  # it has every letter that any shipped font has
EMOJI = Font("Rulegen Emoji", "Regular")


@cache
def metrics() -> dict[str, Any]:
    """What `scripts/trim_fonts.py` measured, so that no font need be opened to know it."""
    return dict(json.loads((FOLDER / "metrics.json").read_bytes()))


def is_shipped(family: str) -> bool:
    return family in metrics()["families"]


def font_in(value: str) -> str:
    """A value of `font-family` as one bare name, if it has only one or a shipped font leads it."""
    first = value.partition(",")[0].strip("\"' ")
    return first if is_shipped(first) or "," not in value else value


def widths_of(family: str, style: str = "Regular") -> dict[str, int]:
    return measures_of(family, style)["widths"]  # type: ignore[no-any-return]


def measures_of(family: str, style: str) -> dict[str, Any]:
    """In thousandths of the size. A font that is not shipped is measured as the text font."""
    styles: dict[str, dict[str, Any]] = metrics()["families"].get(family) or metrics()["families"][TEXT]
    return styles.get(style) or styles["Bold"]


def is_emoji(character: str) -> bool:
    return character not in widths_of(TEXT) and character in metrics()["emoji"]


def in_monochrome(text: str) -> str:
    """Pango takes emoji from the system's colour font, whatever the CSS says, unless each is marked as text."""
    text = re.sub("[\ufe0e\ufe0f]", "", text)
    return _LONE.sub(lambda match: match[0] + "\ufe0e" * is_emoji(match[0]), text)


def is_lacking(character: str) -> bool:
    invisible = character.isspace() or unicodedata.category(character) in ("Cc", "Cf") or character in "\ufe0e\ufe0f"
    return not (invisible or character in widths_of(TEXT) or character in metrics()["emoji"])


@dataclass(frozen=True)
class FontChoice:
    """The small core fonts serve the six languages. The wide ones, italics and emoji are loaded only when needed."""

    wide: bool = False
    italic: bool = False
    emoji: bool = False
    lacking: bool = False

    @classmethod
    def for_text(cls, text: str, *, own_css: bool = False) -> "FontChoice":
        unusual = set(text) - set(metrics()["core"]) - {"\n"}
        wide = any(character in widths_of(TEXT) for character in unusual)
        italic = own_css or "*" in text or "_" in text
        return cls(wide, italic, any(map(is_emoji, unusual)), any(map(is_lacking, unusual)))

    def stack(self, family: str) -> str:
        """A value for `font-family`, from a shipped family's name or from any such value."""
        if family.endswith(("serif", "monospace", "cursive", "fantasy", "system-ui")):
            return family  # Fontconfig would take any named font after it first
        if "," not in family and not is_shipped(family):
            family = f"'{family}'"  # a name such as Baloo 2 is no CSS without quotes
        names = map(self._cut, dict.fromkeys([family, TEXT]))
        return ",".join([*names, *[EMOJI.family] * self.emoji, "sans-serif"])

    def fonts(self, families: Iterable[str]) -> frozenset[Font]:
        fonts = {EMOJI} if self.emoji else set()
        for family in {TEXT, *families} & metrics()["families"].keys():
            styles = list(metrics()["families"][family])
            italics = ["Italic", "Bold Italic"] if self.italic and "Regular" in styles else []
            fonts.update(Font(self._cut(family), style) for style in styles + italics)
        return frozenset(fonts)

    def _cut(self, family: str) -> str:
        return f"{family} Wide" if self.wide and is_shipped(family) else family


def glyph_warnings(texts: Iterable[Span]) -> list[Problem]:
    """One warning for each place that has characters which no shipped font has."""
    seen: set[str] = set()
    lacking: dict[Place | None, list[str]] = {}
    for span in sorted(texts, key=lambda span: span.place is None):
        if not span.text.isascii():
            for character in dict.fromkeys(span.text):
                if character not in seen and is_lacking(character):
                    lacking.setdefault(span.place, []).append(f"{character} (U+{ord(character):04X})")
                seen.add(character)
    return [
        Problem("printing.missing_glyphs", {"characters": tuple(characters), "n": len(characters)}, place)
        for place, characters in lacking.items()
    ]
