"""The sea under a heading, with the fish leaping out of it."""

from rulegen.render.drawing.pen import Pen, circle, figure, moved, n, path, rect, stamp
from rulegen.render.drawing.shapes import SUITS, mascot, suit_colour, wave
from rulegen.render.theme import WHITE

ART_WIDTH, ART_HEIGHT, SEA_HEIGHT = 46.0, 25.0, 5.0


def draw_sea(pen: Pen, width: float, top: float = 0, height: float = SEA_HEIGHT) -> str:
    """Two rows of waves, with water beneath them down to `top + height`."""
    count = 2 * round(width / 13)
    length, swell = width / count, height * 0.2
    front = wave(0, top + height * 0.56, length, count, -swell)
    if pen.theme.outlined:
        return path(front, "none", pen.colours.main, 0.3)
    floor = f"V{n(top + height)}H0Z"
    back = wave(0, top + height * 0.3, length, count, swell) + f"V{n(top + height * 0.85)}H0Z"
    return path(back, pen.colours.main) + path(front + floor, pen.colours.tint)


def draw_masthead(pen: Pen, width: float, scale: float = 1) -> str:
    """A background, to stand at the foot of a heading on the right."""
    colours = pen.colours
    cards = ""
    for suit, x, y, turn in (("♣", 29.5, 16.4, -17), ("♦", 34, 14.4, -2), ("♠", 38, 15.8, 15)):
        card = rect(-5.6, -9, 11.2, 16.4, 1.4, WHITE, colours.ink, 0.15 if pen.theme.outlined else 0.3)
        cards += moved(card + stamp(SUITS[suit], -2.6, -5.6, 3.6, suit_colour(suit, colours)), x, y, turn=turn)
    drops = "".join(circle(x, y, r, *pen.solid(colours.line, 0.3)) for x, y, r in ((2, 3.4, 1.1), (0.9, 7, 0.7)))
    art = cards + drops + moved(mascot(pen), 15, 11.4, 0.23, turn=22)
    height = ART_HEIGHT * scale
    sea = draw_sea(pen, width, height - SEA_HEIGHT)
    return str(figure(moved(art, width - ART_WIDTH * scale, 0, scale) + sea, width, height, ""))


def draw_small_masthead(pen: Pen, width: float) -> str:
    """The same for a card, with the fish alone."""
    fish = moved(mascot(pen), width - 9, 6, 0.155, turn=16)
    return str(figure(fish + draw_sea(pen, width, 11, 4), width, 15, ""))
