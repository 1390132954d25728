"""Emoji as outlines, so that a drawing looks the same on every machine and need not embed their font."""

from functools import cache, lru_cache
from threading import Lock
from typing import Any

from rulegen.images.art import CLUSTER, bare, without_skin_tone
from rulegen.render.fonts import EMOJI, is_emoji

_FONT = Lock()  # fontTools reads its file as it goes


def runs_of(text: str) -> list[str]:
    """Each emoji by itself, and the text between them."""
    runs: list[str] = []
    for cluster in CLUSTER.findall(text):
        if runs and not is_emoji(cluster[0]) and not is_emoji(runs[-1][0]):
            runs[-1] += cluster
        else:
            runs.append(cluster)
    return runs


@cache
def _emoji_font() -> Any:
    from fontTools.ttLib import TTFont

    return TTFont(EMOJI.path)


@lru_cache(maxsize=600)
def emoji_outline(symbol: str) -> str:
    """100 units across, and centred on the origin."""
    from fontTools.pens.boundsPen import BoundsPen
    from fontTools.pens.svgPathPen import SVGPathPen
    from fontTools.pens.transformPen import TransformPen

    with _FONT:
        glyphs = _emoji_font().getGlyphSet()
        glyph = glyphs[_glyph_name(without_skin_tone(bare(symbol)) or symbol)]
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
