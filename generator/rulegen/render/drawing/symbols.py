"""Families' symbols and cards' emblems: emoji, drawn as outlines so that a deck need not embed their font."""

import re
from functools import cache, lru_cache
from threading import Lock
from typing import Any

from rulegen.content.pictures import FamilyCard
from rulegen.render.drawing.pen import Pen, stamp
from rulegen.render.drawing.shapes import STAR
from rulegen.render.fonts import EMOJI, metrics
from rulegen.render.measuring import text_width

# The first are bare shapes, which contradict no family's name.
_SHAPES = {
    "★": STAR,
    "☾": "M14-46C-54-56-68 44 0 47C20 48 36 38 44 22C-4 36-26-22 14-46Z",
    "▲": "M0-44L48 40H-48Z",
    "●": "M0-43C57-43 57 43 0 43C-57 43-57-43 0-43Z",
    "■": "M-38-38H38V38H-38Z",
    "✚": "M-15-45H15V-15H45V15H15V45H-15V15H-45V-15H-15Z",
    "◆": "M0-50L44 0L0 50L-44 0Z",
    "✿": "M-16-16C-42-58 42-58 16-16C58-42 58 42 16 16C42 58-42 58-16 16C-58 42-58-42-16-16Z",
    "ϟ": "M16-50L-36 10H-6L-16 50L36-12H6Z",
    "⬢": "M0-48L42-24V24L0 48L-42 24V-24Z",
    "⧗": "M-38-44H38L9 0L38 44H-38L-9 0Z",
    "✦": "M0-52Q8-8 52 0Q8 8 0 52Q-8 8-52 0Q-8-8 0-52Z",
    "◓": "M-50 26C-50-46 50-46 50 26H22C22-8-22-8-22 26Z",
}
DEFAULT_SYMBOLS = (
    *_SHAPES,
    *"☀☁❄💧🌀🔔🔑🎈👑💎🎵⚓☂🍀🔥🎀🎲🧩🚩🎯🪁💡⌚🎁✂✏📌🧲🔒🧭🏮🎩👓🧦🥁🎺⛺🌈🪐🌵🍁🍄🌷🐚🪶🧵🧸",
)

_MODIFIERS = re.compile("[\ufe0e\ufe0f\U0001f3fb-\U0001f3ff]")
_FONT = Lock()  # fontTools reads its file as it goes


def family_symbol(card: FamilyCard) -> str:
    """Empty for a card that must not give its family away."""
    if card.family is None:
        return ""
    return card.symbol or DEFAULT_SYMBOLS[card.family % len(DEFAULT_SYMBOLS)]


def draw_symbol(pen: Pen, symbol: str, x: float, y: float, size: float, colour: str) -> str:
    """Centred on a point. What is no emoji, such as a letter, is written."""
    if symbol in _SHAPES and pen.theme.outlined:
        return stamp(_SHAPES[symbol], x, y, size * 0.84, "none").replace("/>", f' stroke="{colour}" stroke-width="4"/>')
    if symbol in _SHAPES:
        return stamp(_SHAPES[symbol], x, y, size * 0.84, colour)
    if symbol and not symbol.isascii() and symbol[0] in metrics()["emoji"]:
        return stamp(_emoji_outline(symbol), x, y, size, colour)
    return pen.text(symbol, x, y, max(pen.least, size / max(1, text_width(symbol, 1, "display"))), colour)


@cache
def _emoji_font() -> Any:
    from fontTools.ttLib import TTFont

    return TTFont(EMOJI.path)


@lru_cache(maxsize=600)
def _emoji_outline(symbol: str) -> str:
    from fontTools.pens.boundsPen import BoundsPen
    from fontTools.pens.svgPathPen import SVGPathPen
    from fontTools.pens.transformPen import TransformPen

    with _FONT:
        glyphs = _emoji_font().getGlyphSet()
        glyph = glyphs[_glyph_name(_MODIFIERS.sub("", symbol) or symbol)]
        bounds = BoundsPen(glyphs)
        glyph.draw(bounds)
        left, bottom, right, top = bounds.bounds or (0, 0, 1, 1)
        scale = 100 / max(right - left, top - bottom)
        outline = SVGPathPen(glyphs, lambda number: f"{number:.1f}")
        glyph.draw(
            TransformPen(outline, (scale, 0, 0, -scale, -(left + right) * scale / 2, (top + bottom) * scale / 2))
        )
    return str(outline.getCommands())


def _glyph_name(symbol: str) -> str:
    """A flag or a profession is several characters that the font joins into one glyph."""
    font = _emoji_font()
    names = font.getBestCmap()
    first, *rest = [names[ord(character)] for character in symbol if ord(character) in names]
    for lookup in font["GSUB"].table.LookupList.Lookup if rest else ():
        for table in lookup.SubTable:
            for ligature in getattr(table, "ligatures", {}).get(first, ()):
                if ligature.Component == rest:
                    return str(ligature.LigGlyph)
    return str(first)
