"""Small cards, for the pictures. A card is 28 units high."""

from rulegen.content.pictures import Backs, Cards, Face, FamilyCard, Pile, PlayingCard
from rulegen.render.drawing.pen import Drawing, Pen, circle, moved, n, path, rect, stamp
from rulegen.render.drawing.shapes import FISH, SUITS, suit_colour, wave
from rulegen.render.drawing.symbols import draw_symbol, family_symbol
from rulegen.render.measuring import LEADING, Fitted, shrunk, text_width
from rulegen.render.theme import WHITE, lightened

WIDTH, HEIGHT = 20.0, 28.0
LIFT = 2.6  # a marked card stands out of its hand, which shows without colour too

_RADIUS = 2.6
_RANK = 12.5
_GAP = 2.4


def draw_cards(pen: Pen, cards: Cards, *, fanned: bool) -> Drawing:
    """Cards that are `fanned` or laid overlap, where their corners say enough."""
    if not cards.faces:
        return _empty_place(pen)
    overlap = fanned or cards.laid
    x = 3.0 if cards.laid else 0.0
    svg = ""
    for number, face in enumerate(cards.faces, 1):
        covered = overlap and number < len(cards.faces) and isinstance(face, PlayingCard)
        card = draw_face(pen, face, covered=covered)
        svg += moved(card.svg, x, -LIFT if face.marked else 0)
        x += card.width + (0 if covered else _GAP)
    if cards.laid:
        x += 3
        svg += path(f"M0 {n(HEIGHT + 1.4)}H{n(x - _GAP)}", "none", pen.colours.main, 0.8 if pen.theme.outlined else 1.6)
    return Drawing(x - _GAP, svg)


def draw_face(pen: Pen, face: Face, *, covered: bool = False) -> Drawing:
    """The width of a `covered` card is that of the strip which shows."""
    return _playing_card(pen, face, covered) if isinstance(face, PlayingCard) else _family_card(pen, face)


def _blank(pen: Pen, width: float, marked: bool, colour: str) -> str:
    line = min(0.6, (0.16 if pen.theme.outlined else 0.3) / pen.unit)
    if not marked:
        return rect(0, 0, width, HEIGHT, _RADIUS, WHITE, colour, line)
    if pen.theme.outlined:  # a thin line of the accent would be too pale in grey
        return rect(0, 0, width, HEIGHT, _RADIUS, WHITE, pen.colours.main, 1.3)
    return rect(0, 0, width, HEIGHT, _RADIUS, WHITE, pen.colours.accent, 1.7)


def _playing_card(pen: Pen, card: PlayingCard, covered: bool) -> Drawing:
    colour = suit_colour(card.suit, pen.colours)
    corner = covered or card.suit is not None
    size = max(pen.least, min(_RANK if corner else 18, 15.5 / max(0.1, text_width(card.rank, 1, "display"))))
    strip = max(12, text_width(card.rank, size, "display") + 3.6)
    width = max(WIDTH, strip)
    svg = _blank(pen, width, card.marked, pen.colours.ink)
    svg += pen.text(card.rank, strip / 2 if corner else width / 2, 7 if corner else HEIGHT / 2, size, colour)
    if card.suit:
        x, y, size = (strip / 2, 19, 8.4) if covered else (width - 8.2, 19.4, 11.6)
        svg += stamp(SUITS[card.suit], x, y, size, colour)
    return Drawing(strip if covered else width, svg)


def _family_card(pen: Pen, card: FamilyCard) -> Drawing:
    colour = pen.theme.family_colour(card.family)
    symbol = card.emblem or family_symbol(card)
    pictured = bool(symbol or card.photo)
    width, name = _name_on_card(pen, card.name, 15 if pictured else 24, 5.2 if pictured else 11)
    svg = _blank(pen, width, card.marked, colour)
    window = HEIGHT - 3.2 - (name.height + 0.6 if card.name else 0) if pictured or not card.name else 0
    # A card with a picture of its own shows its family in a corner, so that colour is not all that tells it.
    badge = family_symbol(card) if card.photo or card.emblem else ""
    if card.photo:
        svg += pen.photo(card.photo, 1.6, 1.6, width - 3.2, window)
    elif window:
        if not pen.theme.outlined:
            svg += rect(1.6, 1.6, width - 3.2, window, 1.4, lightened(colour, 0.18))
        size = min(window - 2, 11 if badge else 14)
        x, y = width / 2 + (2.8 if badge else 0), 1.6 + window / 2
        svg += draw_symbol(pen, symbol, x, y, size, colour) if symbol else stamp(FISH, x, y, size * 0.8, colour)
    if badge:
        svg += circle(4.4, 4.4, 3.4, WHITE) + draw_symbol(pen, badge, 4.4, 4.4, 5.4, colour)
    return Drawing(width, svg + pen.lines(name, width / 2, (HEIGHT + window + bool(window)) / 2, pen.colours.ink))


def _name_on_card(pen: Pen, name: str, height: float, largest: float) -> tuple[float, Fitted]:
    """The card widens until its name can be read."""
    is_sum = not any(map(str.isalpha, name)) and len(name) <= 12
    if is_sum:  # "5 −" above "2" would be misread
        name = name.replace(" ", "\N{NO-BREAK SPACE}")
    longest_word = max(text_width(word, pen.least) for word in name.split(" "))
    width = max(WIDTH, min(longest_word * 1.03 + 3, 3 * WIDTH))
    height = max(height, pen.least * LEADING)
    while (text := shrunk(name, width - 3, height, max(largest, pen.least), pen.least)).height > height + 0.01:
        width *= 1.15
    return width, text


def _back(pen: Pen, x: float, y: float = 0) -> str:
    if pen.theme.outlined:
        return rect(x, y, WIDTH, HEIGHT, _RADIUS, WHITE, pen.colours.main, 0.4)
    return rect(x, y, WIDTH, HEIGHT, _RADIUS, pen.colours.main, WHITE, 0.8)


def _top_back(pen: Pen, x: float, y: float = 0) -> str:
    waves = wave(x + 4, y + 6.5, 3, 4, 0.7) + wave(x + 4, y + 21.5, 3, 4, 0.7)
    colour = pen.colours.line if pen.theme.outlined else pen.colours.water
    fish = stamp(FISH, x + 10, y + 14, 13, colour if pen.theme.outlined else WHITE)
    return _back(pen, x, y) + path(waves, "none", colour, 0.8) + fish


def draw_backs(pen: Pen, backs: Backs, *, fanned: bool) -> Drawing:
    if not backs.count:
        return _empty_place(pen)
    step = min(2.6 if fanned else 3.5, 36 / backs.count)
    last = (backs.count - 1) * step
    return Drawing(last + WIDTH, "".join(_back(pen, i * step) for i in range(backs.count - 1)) + _top_back(pen, last))


def draw_pile(pen: Pen, pile: Pile) -> Drawing:
    if pile.empty:
        return _empty_place(pen)
    return Drawing(WIDTH + 3.2, _back(pen, 3.2, 1.2) + _back(pen, 1.6, 0) + _top_back(pen, 0, -1.2))


def _empty_place(pen: Pen) -> Drawing:
    outline = rect(0, 0, WIDTH, HEIGHT, _RADIUS, "none", pen.colours.muted)
    return Drawing(WIDTH, outline.replace("/>", ' stroke-dasharray="1.6 2.2"/>'))
