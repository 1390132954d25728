"""What the templates of the deck and its box can use. `docs/decks.md` describes the names."""

from functools import cache, partial
from typing import Any

from rulegen.render.card_sizes import size_card
from rulegen.render.diagrams.canvas import SvgCanvas
from rulegen.render.diagrams.card_art import CardArt
from rulegen.render.diagrams.playing_card import draw_joker_card
from rulegen.render.imposition import BLEED, Grid
from rulegen.render.tuck_box import pack


def card_names(canvas: SvgCanvas) -> dict[str, Any]:
    grid = Grid.of_cards(canvas.theme)
    return {
        "card_grid": grid,
        "bleed": BLEED,
        "size_card": cache(partial(size_card, canvas.theme, grid.width, grid.height)),
        "card_art": CardArt(canvas),
        "joker_card": partial(draw_joker_card, canvas),
        "pack": partial(pack, (grid.width, grid.height)),
    }
