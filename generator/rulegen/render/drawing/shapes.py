"""Outlines, each 100 units across and centred on the origin."""

from rulegen.render.drawing.pen import Pen, circle, n, path
from rulegen.render.theme import WHITE, Palette

SUITS = {
    "♥": "M0 48C-14 26-48 6-48-20C-48-50-10-56 0-24C10-56 48-50 48-20C48 6 14 26 0 48Z",
    "♦": "M0-52Q17-23 40 0Q17 23 0 52Q-17 23-40 0Q-17-23 0-52Z",
    "♠": "M0-50C14-28 46-12 46 12C46 36 16 41 5 22Q7 40 17 50H-17Q-7 40-5 22C-16 41-46 36-46 12C-46-12-14-28 0-50Z",
    "♣": (
        "M0-50C22-50 30-24 14-10C34-20 50-6 49 12C48 36 16 42 5 19Q6 39 17 50H-17Q-6 39-5 19"
        "C-16 42-48 36-49 12C-50-6-34-20-14-10C-30-24-22-50 0-50Z"
    ),
}
FISH = "M-50 0C-36-30 4-32 27-6L49-23Q40 0 49 23L27 6C4 32-36 30-50 0Z"
CROWN = "M-40 32L-50-22L-22 0L0-36L22 0L50-22L40 32Z"
STAR = "M0-48L14-16L49-12L23 11L30 45L0 28L-30 45L-23 11L-49-12L-14-16Z"

_FINS = "M-20-20Q-6-42 16-34Q10-24 12-14ZM-12 20Q-2 35 12 31Q7 23 8 15Z"


def suit_colour(suit: str | None, colours: Palette) -> str:
    return colours.red if suit in ("♥", "♦") else colours.ink


def wave(x: float, y: float, length: float, count: int, height: float) -> str:
    """An open outline of `count` half waves, each `length` long, that starts by rising."""
    return f"M{n(x)} {n(y)}q{n(length / 2)} {n(-2 * height)} {n(length)} 0" + f"t{n(length)} 0" * (count - 1)


def mascot(pen: Pen) -> str:
    """The fish, swimming to the left."""
    accent, ink = pen.colours.accent, pen.colours.ink
    scales = "M-19-14Q-11 0-19 14M-3-12q6 5 0 10q6 5 0 10M9-7q6 5 0 10"
    return (
        path(_FINS, *pen.solid(accent if pen.theme.outlined else "#d4601a", 2.4))
        + path(FISH, *pen.solid(accent, 2.4))
        + path(scales, "none", accent if pen.theme.outlined else "#ffe2c2", 2.2)
        + ("" if pen.theme.outlined else circle(-31, -6, 6, WHITE))
        + circle(-32, -6, 3.2, ink)
        + path("M-43 6Q-37 11-31 7", "none", ink, 1.8)
    )
