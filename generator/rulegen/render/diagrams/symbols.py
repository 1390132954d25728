"""Families' symbols and cards' emblems."""

from markupsafe import Markup

from rulegen.content.pictures import Face, FamilyCard
from rulegen.images import art
from rulegen.render.assets import Asset
from rulegen.render.diagrams.canvas import SvgCanvas, stamp
from rulegen.render.diagrams.shapes import STAR
from rulegen.render.fonts import metrics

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


def family_symbol(card: Face | None) -> str:
    """Empty for a card that must not give its family away."""
    if not isinstance(card, FamilyCard) or card.family is None:
        return ""
    return card.symbol or DEFAULT_SYMBOLS[card.family % len(DEFAULT_SYMBOLS)]


def draw_symbol(canvas: SvgCanvas, symbol: str, x: float, y: float, size: float, colour: str) -> str:
    """Centred on a point. What is no emoji, such as a letter, is written."""
    if symbol in _SHAPES and canvas.theme.outlined:
        return stamp(_SHAPES[symbol], x, y, size * 0.84, "none").replace("/>", f' stroke="{colour}" stroke-width="7"/>')
    if symbol in _SHAPES:
        return stamp(_SHAPES[symbol], x, y, size * 0.84, colour)
    if not canvas.theme.outlined and art.picture(symbol):
        svg, side = "", size * 1.1
        for emoji, left, top, share in art.layers(symbol):  # apart, so that each emoji is painted once
            box = x + side * (left - 0.5), y + side * (top - 0.5), side * share, side * share
            svg += canvas.image(Asset.svg(art.picture(emoji) or ""), *box)
        return svg
    if symbol and not symbol.isascii() and symbol[0] in metrics()["emoji"]:
        return canvas.emoji(art.emoji_in(symbol)[-1], x, y, size, colour)  # of a figure with a thing, the thing
    return canvas.text(symbol, x, y, max(canvas.least, size / max(1, canvas.measurer.width(symbol, 1, "card"))), colour)


def symbol_picture(canvas: SvgCanvas, symbol: str, size: float, colour: str, description: str = "") -> Markup:
    """A square picture of the symbol alone."""
    return canvas.picture(
        draw_symbol(canvas, symbol, size / 2, size / 2, size * 0.9, colour), size, size, description or symbol
    )
