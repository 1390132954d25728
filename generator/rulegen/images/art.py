"""The shipped colour pictures, found by their emoji or by name. `scripts/pack_art.py` makes their archive."""

import json
import re
import tomllib
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any, NamedTuple

from rulegen.resources import TEMPLATES

ARCHIVE = TEMPLATES / "art" / "art.zip"
NAMED_IN = ("nb", "sv", "da", "de", "en")  # the languages that CLDR has names in

_TAIL = "[\ufe0e\ufe0f\u20e3\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]*"
CLUSTER = re.compile(f"[\U0001f1e6-\U0001f1ff]{{2}}|.{_TAIL}(?:\u200d.{_TAIL})*", re.DOTALL)  # a letter or an emoji
_SKIN_TONE = re.compile("[\U0001f3fb-\U0001f3ff]")
_COUNTRY = re.compile("[\U0001f1e6-\U0001f1ff]{2}")
_FLAG = re.compile(f"{_COUNTRY.pattern}|🏴[\U000e0061-\U000e007a]")
_STAR_SIGN = re.compile("[♈-♓]")
# With a size of its own, WeasyPrint paints it at that size and scales it, so one painting serves every use.
_SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="32" height="32" viewBox="0 0 32 32">{}</svg>'
_ID = re.compile(r' id="|url\(#|href="#')


class Found(NamedTuple):
    symbol: str
    name: str


class ArtLayer(NamedTuple):
    """Its top left corner and its size are shares of the square."""

    emoji: str
    x: float
    y: float
    size: float


def bare(symbol: str) -> str:
    """Without the invisible marks that ask for text or emoji, which some keyboards add and others do not."""
    return symbol.replace("\ufe0f", "").replace("\ufe0e", "")


def without_skin_tone(symbol: str) -> str:
    return _SKIN_TONE.sub("", symbol)


def emoji_in(symbol: str) -> list[str]:
    """Each emoji or other character by itself."""
    return [each for each in CLUSTER.findall(symbol) if not each[0].isspace()]


def is_flag(symbol: str) -> bool:
    return bool(_FLAG.match(symbol))


def member_of(symbol: str) -> str:
    """The archive's file that has this picture, among a few dozen that are much alike."""
    emoji = without_skin_tone(symbol) or symbol
    if _COUNTRY.match(emoji):
        return f"flags/{ord(emoji[0]):x}.json"
    # So many professions begin with one of these three that they are grouped by their tool.
    key = emoji[2] if emoji[0] in "👨👩🧑" and len(emoji) > 2 else emoji[0]
    return f"emoji/{ord(key) >> 3:x}.json"


@lru_cache(maxsize=600)
def picture(symbol: str) -> str | None:
    """A square SVG, or None where there is no picture."""
    svg = ""
    for number, (emoji, x, y, size) in enumerate(layers(symbol)):
        if not (shapes := _shapes(emoji) or _shapes(without_skin_tone(emoji))):
            return None
        shapes = _ID.sub(rf"\g<0>layer{number}-", shapes)
        svg += shapes if size == 1 else f'<g transform="translate({32 * x:g} {32 * y:g}) scale({size})">{shapes}</g>'
    return _SVG.format(svg) if svg else None


def layers(symbol: str) -> list[ArtLayer]:
    """One emoji fills the square. Two are a figure and the thing that it holds. Anything else has no layers."""
    parts = [] if symbol.isascii() else emoji_in(bare(symbol))
    if len(parts) == 2:
        return [ArtLayer(parts[0], -0.03, 0, 0.84), ArtLayer(parts[1], 0.48, 0.48, 0.52)]
    return [ArtLayer(parts[0], 0, 0, 1)] if len(parts) == 1 else []


def symbol_named(name: str, language: str) -> str | None:
    """The emoji that a card of this name surely means. Keywords do not count: a wrong picture is worse than none."""
    known = _symbols_by_name(language)
    return next((known[form] or None for form in _forms(_folded(name), language) if form in known), None)


def search(words: str, language: str, most: int = 48) -> list[Found]:
    """The pictures whose names or keywords have all the words, or begin as they do, the best first."""
    wanted = _folded(words).split()
    exact = bare(symbol_named(words, language) or words.strip())
    everyday = {bare(symbol): names for symbol, names in _everyday_names(language).items()}
    ranked: list[tuple[int, int, Found]] = []
    for symbol, name, keywords in _names(language):
        named = f" {_folded(name)} {_folded(everyday.get(bare(symbol), ''))} "
        described = f"{named}{_folded(keywords)} "
        tests = (
            bare(symbol) == exact,
            all(f" {word} " in named for word in wanted),
            all(f" {word} " in described for word in wanted),
            all(f" {word}" in described for word in wanted),
            all(len(word) > 3 and word in named for word in wanted),  # the end of a compound
        )
        if tests[0] or (wanted and any(tests)):
            ranked.append((tests.index(True), len(ranked), Found(symbol, name)))
    return [found for _, _, found in sorted(ranked)[:most]]


def _shapes(emoji: str) -> str:
    return str(_member(member_of(emoji)).get(emoji, "")) if emoji else ""


@lru_cache(maxsize=16)
def _member(name: str) -> Any:
    try:
        return json.loads(_archive().read(name))
    except KeyError:
        return {}


@cache
def _archive() -> Any:
    from io import BytesIO
    from zipfile import ZipFile

    return ZipFile(BytesIO(ARCHIVE.read_bytes()))


def _names(language: str) -> list[list[str]]:
    return list(_member(f"names/{_vocabulary(language).get('like', language)}.json"))


@cache
def _vocabularies() -> dict[str, dict[str, Any]]:
    return tomllib.loads(ARCHIVE.with_name("names.toml").read_text(encoding="utf-8"))


def _vocabulary(language: str) -> dict[str, Any]:
    return _vocabularies().get(language, {})


def _everyday_names(language: str) -> dict[str, str]:
    own = _vocabulary(language)
    borrowed = _everyday_names(own["like"]) if "like" in own else {}
    return borrowed | {symbol: f"{borrowed.get(symbol, '')}, {names}" for symbol, names in own.get("names", {}).items()}


@cache
def _symbols_by_name(language: str) -> dict[str, str]:
    """A name that is known to have no sure picture gives an empty symbol."""
    own, known = _vocabulary(language), {}
    for symbol, name, _ in reversed(_names(language)):
        if not _STAR_SIGN.match(symbol):  # they have the names of animals
            known[_folded(name.rpartition(":")[2] if is_flag(symbol) else name)] = symbol
    for symbol, names in _everyday_names(language).items():
        known |= {_folded(name): symbol for name in names.split(",")}
    return known | dict.fromkeys(("", *map(_folded, own.get("unsure", "").split(","))), "")


def _forms(name: str, language: str) -> Iterator[str]:
    """The name as typed, then without its article, then without an ending that only inflects it."""
    own = _vocabulary(language)
    yield name
    article, _, rest = name.partition(" ")
    if rest and article in own.get("articles", ()):
        yield (name := rest)
    for ending in own.get("endings", ()):
        if name.endswith(ending) and len(stem := name.removesuffix(ending)) > 2:
            yield stem


def _folded(text: str) -> str:
    """In small letters, and with spaces for punctuation."""
    return " ".join(re.sub(r"[-‐’',.:!«»“”„\"()]", " ", text.casefold()).split())
