"""The boxes on a tally card, as one picture. Units are millimetres."""

from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from rulegen.content.pictures import FamilyCard, PlayingCard
from rulegen.content.sheets import TallyBox
from rulegen.content.text import Span
from rulegen.render.drawing.pen import Pen, moved, n, path, rect
from rulegen.render.drawing.shapes import suit_colour
from rulegen.render.drawing.symbols import draw_symbol, family_symbol
from rulegen.render.measuring import LEADING, Fitted, shrunk, text_width, too_long
from rulegen.render.theme import WHITE, lightened

_GAP = 1.8
_LEAST_TICK, _TICK = 3.4, 6.4


class _Cell(NamedTuple):
    """An `upright` cell has its symbol, label and ticks under one another; else they stand in a row."""

    columns: int
    width: float
    height: float
    upright: bool
    tick: float
    symbol: float
    label_width: float
    label_height: float


def _label(box: TallyBox) -> str:
    if isinstance(box.face, PlayingCard):
        return box.face.rank + (box.face.suit or "")
    return box.face.name if box.face else ""


def _symbol(box: TallyBox) -> str:
    return (family_symbol(box.face) or box.face.emblem or "") if isinstance(box.face, FamilyCard) else ""


def draw_boxes(pen: Pen, boxes: Sequence[TallyBox], width: float, height: float) -> Markup:
    """In the grid that gives the largest labels and tick boxes."""
    if not boxes:
        return Markup()
    cells = [
        cell
        for upright in (True, False)
        for columns in range(1, min(len(boxes), 10) + 1)
        if (cell := _cell(pen, boxes, columns, width, height, upright))
    ]
    longest = max(boxes, key=lambda box: text_width(_label(box), 1, "display"))
    # One box alone in the last row looks forgotten.
    cells.sort(
        key=lambda cell: _merit(pen, cell, longest) * (0.75 if len(boxes) % cell.columns == 1 else 1), reverse=True
    )
    cell = next((cell for cell in cells if all(_fits(pen, cell, box) for box in boxes)), None)
    if cell is None:
        raise too_long(Span(", ".join(map(_label, boxes))))
    rows = -(-len(boxes) // cell.columns)
    top = (height - rows * (cell.height + _GAP) + _GAP) / 2
    svg = ""
    for number, box in enumerate(boxes):
        row, column = divmod(number, cell.columns)
        in_row = min(cell.columns, len(boxes) - row * cell.columns) if cell.upright else cell.columns
        left = (width - in_row * (cell.width + _GAP) + _GAP) / 2
        svg += moved(_draw_box(pen, box, cell), left + column * (cell.width + _GAP), top + row * (cell.height + _GAP))
    return pen.picture(svg, width, height, ", ".join(f"☐ {_label(box)} {box.worth}".strip() for box in boxes))


def _cell(
    pen: Pen, boxes: Sequence[TallyBox], columns: int, width: float, height: float, upright: bool
) -> _Cell | None:
    rows = -(-len(boxes) // columns)
    width, height = (width - 0.4 + _GAP) / columns - _GAP, (height - 0.4 + _GAP) / rows - _GAP
    ticks = max(1, *(box.ticks for box in boxes))
    has_symbols = any(map(_symbol, boxes))
    worth = max(text_width(box.worth, pen.least) for box in boxes)
    if upright:
        height = min(height, width * 1.62, 42)
        width = min(width, height * 1.3)
        tick = min(_TICK, (width - 1.6) / ticks - 1, height * 0.3)
        free = height - tick - 3.6 - (pen.least * LEADING if worth else 0)
        symbol = min(free * 0.52, 13) if has_symbols else 0
        cell = _Cell(columns, width, height, True, tick, symbol, width - 2, free - symbol)
    else:
        height = min(height, 14)
        tick = min(_TICK, height - 2)
        symbol = min(height - 2, 8) if has_symbols else 0
        free = width - symbol - ticks * (tick + 1) - (worth + 1 if worth else 0) - 4
        cell = _Cell(columns, width, height, False, tick, symbol, free, height - 0.6)
    big_enough = tick >= _LEAST_TICK and min(cell.label_width, cell.label_height) >= pen.least
    return cell if big_enough and worth < width - 1 else None


def _text(pen: Pen, cell: _Cell, box: TallyBox) -> Fitted:
    largest = min(9, cell.width * 0.56) if isinstance(box.face, PlayingCard) else 4.8
    return shrunk(_label(box), cell.label_width, cell.label_height, max(largest, pen.least), pen.least, "display")


def _fits(pen: Pen, cell: _Cell, box: TallyBox) -> bool:
    return _text(pen, cell, box).height <= cell.label_height + 0.01


def _merit(pen: Pen, cell: _Cell, longest: TallyBox) -> float:
    text = _text(pen, cell, longest)
    whole_words = " ".join(text.lines).split() == _label(longest).split()
    room: float = (cell.width * cell.height) ** 0.3
    return text.size * cell.tick * room * (1.5 if cell.upright else 1) * (1 if whole_words else 0.1)


def _draw_box(pen: Pen, box: TallyBox, cell: _Cell) -> str:
    colour = pen.theme.family_colour(box.face.family if isinstance(box.face, FamilyCard) else None)
    ink = suit_colour(box.face.suit, pen.colours) if isinstance(box.face, PlayingCard) else pen.colours.ink
    line = 0.14 if pen.theme.outlined else 0.35
    fill = WHITE if pen.theme.outlined else lightened(colour, 0.1)
    svg = rect(0, 0, cell.width, cell.height, 1.8, fill, colour, line)
    ticks_width = box.ticks * (cell.tick + 1) - 1
    if cell.upright:
        middle = cell.width / 2
        symbol, label = (middle, 1.4 + cell.symbol / 2), (middle, 1.2 + cell.symbol + cell.label_height / 2)
        left, top = middle - ticks_width / 2, cell.height - cell.tick - 1.8
        worth = (middle, top - pen.least * 0.7)
    else:
        middle = cell.height / 2
        symbol, label = (1.2 + cell.symbol / 2, middle), (2 + cell.symbol + cell.label_width / 2, middle)
        left, top = cell.width - ticks_width - 1.4, middle - cell.tick / 2
        worth = (left - 1 - text_width(box.worth, pen.least) / 2, middle)
    if _symbol(box):
        svg += draw_symbol(pen, _symbol(box), *symbol, cell.symbol * 0.92, colour)
    svg += pen.lines(_text(pen, cell, box), *label, ink, "display")
    svg += pen.text(box.worth, *worth, pen.least, pen.colours.muted, "text")
    side = n(cell.tick)
    marks = "".join(f"M{n(left + i * (cell.tick + 1))} {n(top)}h{side}v{side}h-{side}Z" for i in range(box.ticks))
    if box.face is None:
        marks += f"M{n(label[0] - cell.label_width / 2 + 1)} {n(label[1] + cell.label_height * 0.35)}"
        marks += f"h{n(cell.label_width - 2)}"
    return svg + (path(marks, WHITE, pen.colours.ink, line) if marks else "")
