"""The artwork of full-size cards, in millimetres. A custom card's words are laid over it as HTML."""

from itertools import product
from math import cos, pi, sin

from rulegen.content.pictures import FamilyCard, PlayingCard
from rulegen.images.scaling import is_opaque
from rulegen.render.drawing.pen import Pen, circle, moved, n, path, rect, stamp
from rulegen.render.drawing.shapes import SUITS, mascot, suit_colour, wave
from rulegen.render.drawing.symbols import draw_symbol, family_symbol
from rulegen.render.measuring import text_width
from rulegen.render.theme import WHITE, lightened

BORDER = 3.0  # white, for the scissors
_RADIUS = 3.2

# For each number, the heights of its pairs of pips and of its single ones, from -1 at the top to 1.
_PIPS: dict[str, tuple[tuple[float, ...], tuple[float, ...]]] = {
    "2": ((), (-1, 1)),
    "3": ((), (-1, 0, 1)),
    "4": ((-1, 1), ()),
    "5": ((-1, 1), (0,)),
    "6": ((-1, 0, 1), ()),
    "7": ((-1, 0, 1), (-0.5,)),
    "8": ((-1, 0, 1), (-0.5, 0.5)),
    "9": ((-1, -1 / 3, 1 / 3, 1), (0,)),
    "10": ((-1, -1 / 3, 1 / 3, 1), (-2 / 3, 2 / 3)),
}
_ACES = ("A", "E", "1")


def draw_playing_card(pen: Pen, card: PlayingCard, width: float, height: float) -> str:
    colour = suit_colour(card.suit, pen.colours)
    suit = SUITS.get(card.suit or "", "M0 0")

    def pip(x: float, y: float, size: float) -> str:
        if pen.theme.outlined and size > 8:
            return stamp(suit, x, y, size, "none", 180 * (y > 0)).replace(
                "/>", f' stroke="{colour}" stroke-width="3"/>'
            )
        return stamp(suit, x, y, size, colour, 180 * (y > 0))

    size = max(pen.least, min(9.5, 9 / max(0.1, text_width(card.rank, 1, "display"))))
    x, y = 7.6 - width / 2, 8 - height / 2
    corner = pen.text(card.rank, x, y, size, colour) + pip(x, y + 7.6, 5.6)
    svg = corner + moved(corner, 0, turn=180)
    if card.rank in _PIPS:
        pairs, singles = _PIPS[card.rank]
        places = [(side, level) for level in pairs for side in (-1, 1)] + [(0, level) for level in singles]
        svg += "".join(pip(side * width * 0.175, level * height * 0.31, width * 0.18) for side, level in places)
    elif card.rank in _ACES:
        svg += circle(0, 0, 20, pen.colours.tint, pen.colours.line, 0.3) + pip(0, 0, 25)
    else:
        right, bottom = width / 2 - 13.6, height / 2 - 9
        svg += rect(-right, -bottom, 2 * right, 2 * bottom, _RADIUS, pen.colours.warm, pen.colours.accent, 0.4)
        svg += pen.text(card.rank, 0, 0, min(30, right * 1.6 / max(0.1, text_width(card.rank, 1, "display"))), colour)
        svg += pip(0, 11.5 - bottom, 12) + pip(0, bottom - 11.5, 12)
    return moved(svg, width / 2, height / 2)


def draw_family_card(
    pen: Pen, card: FamilyCard, member: int, size: tuple[float, float], band: float, window: float
) -> str:
    """From the top: a `band` for the family, a `window` for the picture, and room for the words."""
    width, height = size
    colour = pen.theme.family_colour(card.family)
    tint = "none" if pen.theme.outlined else lightened(colour, 0.14)
    inner, top = width - 2 * BORDER, BORDER + band
    svg = ""
    if card.photo and window:
        if band and is_opaque(card.photo):
            svg += rect(BORDER, top, inner, window, 0, tint)
        inset = 0 if band else 1.4  # square corners must not stick out of the round frame
        svg += pen.photo(card.photo, BORDER + inset, top + inset, inner - 2 * inset, window - inset)
    elif window:
        svg += rect(BORDER, top, inner, window, 0 if band else _RADIUS, tint)
        svg += moved(_medallion(pen, card, member, inner, window), width / 2, top + window / 2)
    else:
        svg += rect(BORDER, BORDER, inner, height - 2 * BORDER, _RADIUS, tint)
    if band:
        r = n(_RADIUS)
        outline = f"M{n(BORDER)} {n(top)}V{n(BORDER + _RADIUS)}a{r} {r} 0 0 1 {r}-{r}h{n(inner - 2 * _RADIUS)}"
        svg += path(f"{outline}a{r} {r} 0 0 1 {r} {r}V{n(top)}Z", *pen.solid(colour, 0.3))
        svg += draw_symbol(pen, family_symbol(card), BORDER + 5.6, BORDER + band / 2, 7.2, pen.on(colour))
    weight = 0.25 if pen.theme.outlined else 0.6
    return svg + rect(BORDER, BORDER, inner, height - 2 * BORDER, _RADIUS, "none", colour, weight)


def _medallion(pen: Pen, card: FamilyCard, member: int, width: float, height: float) -> str:
    """The card's own emblem, or else its family's symbol: once for the first member, twice for the second, and on."""
    colour = pen.theme.family_colour(card.family)
    radius = min(height / 2 - 1.6, 20)
    symbol = family_symbol(card)
    svg = circle(0, 0, radius, WHITE, lightened(colour, 0.5), 0.2 if pen.theme.outlined else 0.5)
    if card.emblem or not member:
        svg += draw_symbol(pen, card.emblem or symbol, 0, 0, radius * 1.32, colour)
    else:
        count = member + 1
        ring = radius * min(0.62, 0.34 + 0.045 * count)
        size = min(2.1 * ring * sin(pi / count), 1.75 * (radius - ring))
        for number in range(count):
            angle = (2 * number + 1 - count % 2) * pi / count
            svg += draw_symbol(pen, symbol, ring * sin(angle), -ring * cos(angle), size, colour)
    if symbol and height > 20 and not pen.theme.outlined:
        for side, level in product((-1, 1), repeat=2):
            x, y = side * (width / 2 - 5.2), level * (height / 2 - 5)
            svg += draw_symbol(pen, symbol, x, y, 5, lightened(colour, 0.45))
    return svg


def draw_back(pen: Pen, width: float, height: float) -> str:
    """No frame, and nothing near the edge: a back that the printer has shifted still looks centred enough."""
    colours = pen.colours
    radius = width / 2 - 9
    waves = "".join(wave(-9, side * (radius + gap), 4.5, 4, 0.8) for side in (-1, 1) for gap in (5, 9))
    svg = circle(0, 0, radius, *pen.solid(colours.main, 0.4))
    svg += circle(0, 0, radius - 2, "none", colours.line, 0.15 if pen.theme.outlined else 0.4)
    svg += path(waves, "none", colours.main, 0.25 if pen.theme.outlined else 0.8)
    return moved(svg + moved(mascot(pen), 0, 0, radius / 72), width / 2, height / 2)
