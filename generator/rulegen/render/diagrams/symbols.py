"""Families' symbols and cards' emblems."""

from markupsafe import Markup

from rulegen.content.pictures import Face, FamilyCard
from rulegen.images import art
from rulegen.render.assets import Asset
from rulegen.render.diagrams.canvas import SHAPES, SvgCanvas, stamp
from rulegen.render.fonts import metrics

_SHAPES = SHAPES["symbols"]
DEFAULT_SYMBOLS: tuple[str, ...] = (*_SHAPES, *SHAPES["more-symbols"])


def family_symbol(card: Face | None) -> str:
    """Empty for a card that must not give its family away."""
    if not isinstance(card, FamilyCard) or card.family is None:
        return ""
    return card.symbol or DEFAULT_SYMBOLS[card.family % len(DEFAULT_SYMBOLS)]


def draw_symbol(canvas: SvgCanvas, symbol: str, x: float, y: float, size: float, colour: str) -> str:
    """Centred on a point. What is no emoji, such as a letter, is written."""
    if symbol in _SHAPES:
        return stamp(_SHAPES[symbol], x, y, size * 0.84, colour, line=7 if canvas.theme.outlined else 0)
    if not canvas.theme.outlined and art.picture(symbol):
        svg, side = "", size * 1.1
        for emoji, left, top, share in art.layers(symbol):  # apart, so that each emoji is painted once
            box = x + side * (left - 0.5), y + side * (top - 0.5), side * share, side * share
            svg += canvas.image(Asset.svg(art.picture(emoji) or ""), *box)
        return svg
    if symbol and not symbol.isascii() and symbol[0] in metrics()["emoji"]:
        return canvas.emoji(art.emoji_in(symbol)[-1], x, y, size, colour)  # of a person with a tool, only the tool
    return canvas.text(symbol, x, y, max(canvas.least, size / max(1, canvas.measurer.width(symbol, 1, "card"))), colour)


def symbol_picture(canvas: SvgCanvas, symbol: str, size: float, colour: str, description: str = "") -> Markup:
    """A square picture of the symbol alone."""
    return canvas.picture(
        draw_symbol(canvas, symbol, size / 2, size / 2, size * 0.9, colour), size, size, description or symbol
    )
