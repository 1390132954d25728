"""The sea under a heading, with the fish leaping out of it."""

from rulegen.render.drawing.pen import Pen, circle, figure, moved, n, path, rect, stamp
from rulegen.render.drawing.shapes import STAR, SUITS, mascot
from rulegen.render.theme import WHITE

ART_WIDTH, ART_HEIGHT, SEA_HEIGHT = 46.0, 25.0, 5.0


def draw_sea(pen: Pen, width: float, top: float = 0, height: float = SEA_HEIGHT) -> str:
    """Two rows of waves, with water beneath them down to `top + height`."""
    count = round(width / (height * 2.3))
    length, dip = width / count, height * 0.84
    swell = f"q{length / 2:.3f} {n(dip)} {length:.3f} 0"
    front = f"M0 {n(top + height * 0.34)}{swell * count}"
    if pen.theme.outlined:
        return path(f"{front}V{n(top + height)}H0Z", WHITE) + path(front, "none", pen.colours.main, 0.25)
    half = f"{length / 2:.3f}"
    back = f"M0 {n(top + dip / 2)}q{n(length / 4)} 0 {half} {n(-dip / 2)}{swell * (count - 1)}"
    back += f"q{n(length / 4)} {n(dip / 2)} {half} {n(dip / 2)}V{n(top + height * 0.9)}H0Z"
    water = path(f"{front}V{n(top + height)}H0Z", pen.colours.tint)
    return path(back, pen.colours.water) + water + path(front, "none", pen.colours.main, height * 0.12)


def draw_masthead(pen: Pen, width: float, scale: float = 1) -> str:
    """A background, to stand at the foot of a heading on the right."""
    colours = pen.colours
    cards = ""
    # Shapes that suit a standard deck and a custom one alike.
    fan = ((SUITS["♦"], colours.main, 29.6, 15.6, -15), (SUITS["♥"], colours.red, 34.2, 14.4, 0))
    for shape, colour, x, y, turn in (*fan, (STAR, colours.accent, 38.2, 15.4, 14)):
        card = rect(-5.6, -9, 11.2, 17, 1.4, WHITE, colours.ink, 0.15 if pen.theme.outlined else 0.3)
        mark = stamp(shape, 0, -2.4, 7.4, colour) if shape == STAR else stamp(shape, -2.8, -5.6, 3.6, colour)
        cards += moved(card + mark, x, y, turn=turn)
    drops = "".join(circle(x, y, r, *pen.solid(colours.line, 0.3)) for x, y, r in ((2.6, 2.2, 1.1), (0.9, 5.2, 0.7)))
    art = cards + drops + moved(mascot(pen), 12.6, 11.6, 0.205, turn=24)
    height = ART_HEIGHT * scale
    sea = draw_sea(pen, width, height - SEA_HEIGHT)
    return figure(moved(art, width - ART_WIDTH * scale, 0, scale) + sea, width, height)


def draw_small_masthead(pen: Pen, width: float) -> str:
    """The same for a card, with the fish alone."""
    fish = moved(mascot(pen), width - 9, 6, 0.155, turn=16)
    return figure(fish + draw_sea(pen, width, 11, 4), width, 15)
