"""Tally cards and player aids: as many to a page as leave room for what stands on them."""

from dataclasses import dataclass

from markupsafe import Markup

from rulegen.content.sheets import PlayerAids, Sheet, TallyCards, TallyOwner
from rulegen.content.text import Line, Span, plain
from rulegen.problems import InputError
from rulegen.render.drawing.masthead import draw_small_masthead
from rulegen.render.drawing.pen import Pen
from rulegen.render.drawing.tally import draw_boxes
from rulegen.render.layout.estimates import line_height, point_height
from rulegen.render.layout.grid import PADDING, Grid
from rulegen.render.layout.plan import Plan
from rulegen.render.measuring import fitted, shrunk, text_width
from rulegen.render.theme import PT, Theme

_FISH = 19.0


@dataclass(frozen=True)
class TallyLayout:
    """Each owner comes with the size of their name."""

    grid: Grid
    pages: list[list[tuple[TallyOwner, float]]]
    head: float
    masthead: str
    boxes: Markup
    game: Line
    blank: float


@dataclass(frozen=True)
class AidLayout:
    """Without a `grid` the card is too long for a page, and runs on."""

    grid: Grid | None
    width: float
    card: float
    share: float
    heading_size: float
    masthead: str
    game: Line


def _grids(theme: Theme, shapes: list[tuple[int, int]]) -> list[Grid]:
    grids = [Grid.filling(theme, *shape) for shape in shapes]
    return [grid for grid in grids if grid.width > theme.body * 16 and grid.height > 80]


def _game(sheet: Sheet) -> Line:
    return (*sheet.game, Span(" · "), *sheet.badge) if plain(sheet.badge) else sheet.game


def plan_tally_cards(sheet: Sheet, cards: TallyCards, pen: Pen) -> Plan:
    *denser, roomiest = _grids(pen.theme, [(2, 2), (1, 2), (1, 1)])
    for grid in denser:
        try:
            return Plan([_tally_layout(sheet, cards, pen, grid)])
        except InputError:
            continue
    return Plan([_tally_layout(sheet, cards, pen, roomiest)])


def _tally_layout(sheet: Sheet, cards: TallyCards, pen: Pen, grid: Grid) -> TallyLayout:
    theme = pen.theme
    width = grid.width - 2 * PADDING
    owners = list(cards.owners) or [TallyOwner(())]
    owners += [TallyOwner(())] * (-len(owners) % grid.count)
    names = []
    for owner in owners:
        name = shrunk(plain(owner.name), width - _FISH, 11, 24 * PT, theme.body, "display")
        names.append(fitted(owner.name, width - _FISH, theme.body * 6, name.size, theme.body, "display"))
    head = max(11.0, *(name.height for name in names))
    table = max((owner.table for owner in owners), key=len)
    foot = fitted((*_game(sheet), Span(f" · {table}")), width, grid.height / 4, theme.least, theme.least).height
    total = (Span(f"{cards.total_label} ________ {cards.total_of}"),)
    taken = head + 4 + line_height(cards.instruction, theme.body, width - 5) + 2.5 + foot
    taken += line_height(total, theme.body, width, "bold") + 12
    boxes = draw_boxes(pen, cards.boxes, width, grid.height - 2 * PADDING - taken)
    pages = grid.pages([(owner, name.size) for owner, name in zip(owners, names, strict=True)])
    blank = max(10, width - _FISH - text_width(cards.name_label + ": ", theme.body, "display") - 3)
    return TallyLayout(grid, pages, head, draw_small_masthead(pen, width), boxes, _game(sheet), blank)


def plan_player_aids(sheet: Sheet, aids: PlayerAids, pen: Pen) -> Plan:
    theme = pen.theme

    def layout(grid: Grid | None, card: float) -> AidLayout:
        width = grid.width - 2 * PADDING if grid else theme.measure
        heading = shrunk(plain(aids.heading), width - _FISH, 11, 20 * PT, theme.body, "display")
        return AidLayout(
            grid,
            width,
            card,
            0.42 if width > 100 else 0.36,
            heading.size,
            draw_small_masthead(pen, width),
            _game(sheet),
        )

    def has_a_chance(aid: AidLayout) -> bool:
        measures = {"card": aid.card, "size": theme.body * 0.96, "width": aid.width, "share": aid.share}
        points = sum(point_height(point, pen, **measures) + (0 if aid.card < 10 else 2) for point in aids.points)
        return aid.grid is not None and points * 0.96 + 2 * PADDING + 20 < aid.grid.height

    layouts = [layout(grid, card) for grid in _grids(theme, [(2, 3), (2, 2), (1, 2), (1, 1)]) for card in (18, 13, 9)]
    return Plan([*filter(has_a_chance, layouts), layout(None, 13)])
