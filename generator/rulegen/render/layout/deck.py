"""The deck's cards: their size, and how the picture and the words share each of them."""

from dataclasses import dataclass, replace

from markupsafe import Markup

from rulegen.content.pictures import FamilyCard, PlayingCard
from rulegen.content.sheets import DeckCard, DeckSheets
from rulegen.content.text import Line, Span, plain
from rulegen.problems import InputError
from rulegen.render.drawing.deck import BORDER, draw_back, draw_family_card, draw_playing_card
from rulegen.render.drawing.pen import Pen
from rulegen.render.drawing.symbols import family_symbol
from rulegen.render.layout.grid import Grid
from rulegen.render.layout.plan import Plan
from rulegen.render.measuring import LEADING, fitted, shrunk, text_width, too_long, wrapped
from rulegen.render.theme import PT, Theme

_INSET = BORDER + 2.5
_SYMBOL = 8.0
_BULLET = 4.2
_LEAST_WINDOW, _GOOD_WINDOW = 12.0, 30.0


@dataclass(frozen=True)
class Words:
    """A text's box on the card. `role` is its class in the style sheet."""

    role: str
    line: Line
    size: float
    left: float
    top: float
    width: float
    height: float


@dataclass(frozen=True)
class LaidCard:
    art: Markup
    colour: str
    words: tuple[Words, ...]


@dataclass(frozen=True)
class DeckLayout:
    """`back` is empty when no backs are wanted."""

    grid: Grid
    pages: list[list[LaidCard]]
    back: Markup


def plan_deck(deck: DeckSheets, pen: Pen) -> Plan:
    theme = pen.theme
    shapes = {"a4": (3, 3, 63, 88), "a5": (2, 2, 63, 88), "letter": (3, 3, 59, 83)}
    grid = Grid(theme, *shapes[theme.style.paper])
    copies = deck.copies or ("",)
    mark_height = theme.least * LEADING if any(copies) else 0
    columns = _member_columns(deck, theme, grid)
    cards = [_laid(card, pen, grid, mark_height, columns) for card in deck.cards]
    # Each copy starts a sheet of its own, so that the decks do not get mixed under the scissors.
    pages = [page for mark in copies for page in grid.pages([_marked(card, mark, grid) for card in cards])]
    back = pen.picture(draw_back(pen, grid.width, grid.height), grid.width, grid.height, deck.back_description)
    return Plan([DeckLayout(grid, pages, back if theme.style.backs else Markup())])


def _member_columns(deck: DeckSheets, theme: Theme, grid: Grid) -> int:
    """The same on every card: two, if that breaks no name. A long list may shrink to get them."""
    count = max((len(card.members) for card in deck.cards), default=0)
    size = max(theme.least, (11 if count < 6 else 9) * PT)
    room = (grid.width - 2 * _INSET) / 2 - _BULLET
    names = {plain(member) for card in deck.cards for member in card.members}
    return 2 if count > 3 and all(text_width(name, size * 1.03, "bold") <= room for name in names) else 1


def _marked(card: LaidCard, mark: str, grid: Grid) -> LaidCard:
    if not mark:
        return card
    size = grid.theme.least
    top = grid.height - BORDER - 0.8 - size * LEADING
    words = Words("mark", (Span(mark),), size, _INSET, top, grid.width - 2 * _INSET, size * LEADING)
    return replace(card, words=(*card.words, words))


def _laid(card: DeckCard, pen: Pen, grid: Grid, mark_height: float, columns: int) -> LaidCard:
    if isinstance(card.face, PlayingCard):
        art = draw_playing_card(pen, card.face, grid.width, grid.height)
        return LaidCard(pen.picture(art, grid.width, grid.height, card.description), pen.colours.main, ())
    band, family = _family(card, pen.theme, grid)
    top, bottom = BORDER + band, grid.height - BORDER - 1.8 - mark_height
    if _is_pictured(card.face):
        window, words = _beneath_picture(card, pen.theme, grid, bottom - top, columns)
        words = [replace(item, top=item.top + bottom - _height(words)) for item in words]
    else:
        window, words = 0, _without_picture(card, pen.theme, grid, top, bottom)
    art = draw_family_card(pen, card.face, card.member, (grid.width, grid.height), band, window)
    colour = pen.theme.family_colour(card.face.family)
    return LaidCard(pen.picture(art, grid.width, grid.height, card.description), colour, (*family, *words))


def _is_pictured(face: FamilyCard) -> bool:
    return bool(face.photo or face.emblem or family_symbol(face))


def _family(card: DeckCard, theme: Theme, grid: Grid) -> tuple[float, list[Words]]:
    if not plain(card.family):
        return 0, []
    left = _INSET + _SYMBOL
    width = grid.width - left - _INSET
    size = shrunk(plain(card.family), width, 9, max(15 * PT, theme.least), theme.least, "display").size
    text = fitted(card.family, width, 18, size, theme.least, "display")
    band = max(10.5, text.height + 1.5)
    return band, [Words("family", card.family, text.size, left, BORDER + (band - text.height) / 2, width, text.height)]


def _beneath_picture(card: DeckCard, theme: Theme, grid: Grid, room: float, columns: int) -> tuple[float, list[Words]]:
    """The words shrink to keep the picture large, and at their least size the picture gives way."""
    for scale in (1, 0.9, 0.8, 0.7, 0):
        words = _stacked(card, theme, grid, scale, columns)
        window = room - _height(words) - 1.6 if words else room
        if window >= (_GOOD_WINDOW if scale else _LEAST_WINDOW):
            return window, words
    raise _too_much(card)


def _without_picture(card: DeckCard, theme: Theme, grid: Grid, top: float, bottom: float) -> list[Words]:
    """The name is the picture: a sum or a letter, as large as it can be."""
    rest = _stacked(replace(card, name=()), theme, grid, 1, 1)
    rest_height = _height(rest)
    width, room = grid.width - 2 * _INSET, bottom - top - rest_height - 4
    if room < theme.least * LEADING:
        raise _too_much(card)
    unbroken = width / max(0.1, text_width(plain(card.name), 1.05, "display"))  # a sum reads best on one line
    size = min(34, max(unbroken, 8))
    name = fitted(card.name, width, room, size, theme.least, "display")
    start = top + (bottom - top - name.height - rest_height) / 2 + 0.9
    words = [Words("name", card.name, name.size, _INSET, start, width, name.height)]
    return words + [replace(item, top=item.top + start + name.height) for item in rest]


def _stacked(card: DeckCard, theme: Theme, grid: Grid, scale: float, columns: int) -> list[Words]:
    """The name, the text and the family's members, from the top down."""
    width = grid.width - 2 * _INSET
    words, y = [], 0.0
    if plain(card.name):
        size = max(theme.least, 19 * PT * scale)
        name = shrunk(plain(card.name), width, size * LEADING, size, max(theme.least, size * 0.62), "display")
        words.append(Words("name", card.name, name.size, _INSET, y, width, name.height))
        y += max(name.height, size * LEADING) + 0.3
    if plain(card.text):
        size = max(theme.least, 10 * PT * scale)
        height = len(wrapped(plain(card.text), size, width)) * size * LEADING
        words.append(Words("text", card.text, size, _INSET, y, width, height))
        y += height + 0.8
    size = max(theme.least, 11 * PT * scale)
    rows = -(-len(card.members) // columns)
    widest = max((text_width(plain(member), size * 1.04, "bold") for member in card.members), default=0)
    column = min(width / columns, widest + _BULLET + 2)
    left, tops = (grid.width - columns * column) / 2, [y + 0.5] * columns
    for number, member in enumerate(card.members):
        side = number // rows
        height = max(1, len(wrapped(plain(member), size, column - _BULLET, "bold"))) * size * LEADING
        role = "member this" if number == card.member else "member"
        words.append(Words(role, member, size, left + side * column, tops[side], column, height))
        tops[side] += height + 0.2
    return words


def _height(words: list[Words]) -> float:
    return max((item.top + item.height for item in words), default=0)


def _too_much(card: DeckCard) -> InputError:
    return too_long(Span(""), *card.name, *card.text, *(span for member in card.members for span in member))
