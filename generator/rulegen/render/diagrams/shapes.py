"""Outlines, each 100 units across and centred on the origin."""

from typing import Any

SUITS = {
    "♥": "M0 48C-14 26-48 6-48-20C-48-50-10-56 0-24C10-56 48-50 48-20C48 6 14 26 0 48Z",
    "♦": "M0-52Q17-23 40 0Q17 23 0 52Q-17 23-40 0Q-17-23 0-52Z",
    "♠": "M0-50C14-28 46-12 46 12C46 36 16 41 5 22Q7 40 17 50H-17Q-7 40-5 22C-16 41-46 36-46 12C-46-12-14-28 0-50Z",
    "♣": (
        "M0-50C22-50 30-24 14-10C34-20 50-6 49 12C48 36 16 42 5 19Q6 39 17 50H-17Q-6 39-5 19"
        "C-16 42-48 36-49 12C-50-6-34-20-14-10C-30-24-22-50 0-50Z"
    ),
}
CROWN = "M-40 32L-50-22L-22 0L0-36L22 0L50-22L40 32Z"
STAR = "M0-48L14-16L49-12L23 11L30 45L0 28L-30 45L-23 11L-49-12L-14-16Z"


def suit_colour(suit: str | None, colours: Any) -> str:
    return str(colours.red if suit in ("♥", "♦") else colours.ink)
