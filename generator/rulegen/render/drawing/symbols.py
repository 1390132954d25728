"""Families' symbols and cards' emblems."""

from rulegen.content.pictures import FamilyCard
from rulegen.render.drawing.pen import Pen, stamp
from rulegen.render.drawing.shapes import STAR
from rulegen.render.fonts import metrics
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
        return pen.emoji(symbol, x, y, size, colour)
    return pen.text(symbol, x, y, max(pen.least, size / max(1, text_width(symbol, 1, "display"))), colour)
