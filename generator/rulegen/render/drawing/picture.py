"""A whole picture: its parts in a row, made to fit the room that it is given."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from markupsafe import Markup

from rulegen.content.pictures import Cards, FamilyCard, Part, Picture
from rulegen.render.album import Album
from rulegen.render.drawing.cards import HEIGHT, LIFT
from rulegen.render.drawing.parts import draw_part
from rulegen.render.drawing.pen import Drawing, Pen, moved
from rulegen.render.measuring import Fitted, shrunk, text_width
from rulegen.render.theme import Theme

_GAP = 4.0
_CAPTIONED_GAP = 9.0
_ABOVE, _BELOW, _BESIDE = LIFT + 1.2, 2.3, 1.2
_LEAST_RANK = 12.0  # in units: a card shrinks no further than this being the least size of text
_NAMED_CARD = 5.2  # how many times the least size of text a card with a name and a symbol is high


class Figure(NamedTuple):
    """With its size in millimetres."""

    svg: Markup
    width: float
    height: float
    rows: int


class _Item(NamedTuple):
    drawing: Drawing
    caption: Fitted
    width: float


def draw_picture(picture: Picture, theme: Theme, album: Album, *, card: float, room: float) -> Figure:
    """Cards are `card` mm high if there is room. Else they overlap, then shrink, and at last take several rows."""
    least = theme.least * (_NAMED_CARD if _has_names(picture) else HEIGHT / _LEAST_RANK)
    card = max(card, least)
    gap = _CAPTIONED_GAP if sum(bool(getattr(part, "caption", "")) for part in picture.parts) > 2 else _GAP
    fanned = False
    while True:
        pen = Pen(theme, album, card / HEIGHT)
        space = room / pen.unit - 2 * _BESIDE
        items = [_item(pen, part, fanned, space) for part in picture.parts]
        excess = _width(items, gap) / space
        if excess <= 1:
            items = _captioned_beside(pen, items, space) if len(items) == 1 else items
            return _figure(pen, [items], gap, picture.description)
        if excess > 1.15 and not fanned:
            fanned = True
        elif card > max(least, 0.1):
            card = max(least, card * min(0.98, 1 / excess))
        elif not fanned:
            fanned = True
        else:
            items = [item for part in picture.parts for item in _split(pen, part, space)]
            return _figure(pen, _rows(items, gap, space), gap, picture.description)


def _has_names(picture: Picture) -> bool:
    faces = [face for part in picture.parts for face in getattr(part, "faces", [getattr(part, "face", None)])]
    return any(isinstance(face, FamilyCard) and face.name for face in faces)


def _item(pen: Pen, part: Part, fanned: bool, space: float) -> _Item:
    drawing = draw_part(pen, part, fanned=fanned)
    size = max(pen.least, min(pen.theme.body / pen.unit, 6.6))
    caption = shrunk(getattr(part, "caption", ""), min(space, max(drawing.width, size * 9)), 0, size, size)
    return _Item(drawing, caption, max([drawing.width, *(text_width(line, size) for line in caption.lines)]))


def _captioned_beside(pen: Pen, items: list[_Item], space: float) -> list[_Item]:
    """A lone hand has its owner's name on its left, which saves a line."""
    ((drawing, caption, _),) = items
    indent = max((text_width(line, caption.size) + 4 for line in caption.lines), default=0)
    if len(caption.lines) != 1 or indent > 30 or indent + drawing.width > space:
        return items
    svg = pen.lines(caption, indent / 2 - 2, HEIGHT / 2, pen.colours.muted) + moved(drawing.svg, indent)
    return [_Item(Drawing(indent + drawing.width, svg), Fitted(caption.size, []), indent + drawing.width)]


def _split(pen: Pen, part: Part, space: float) -> Iterator[_Item]:
    """A hand that is wider than a row, in pieces."""
    item = _item(pen, part, True, space)
    if item.width > space and isinstance(part, Cards) and len(part.faces) > 1:
        half = (len(part.faces) + 1) // 2
        yield from _split(pen, replace(part, faces=part.faces[:half], caption=""), space)
        yield from _split(pen, replace(part, faces=part.faces[half:]), space)
    else:
        yield item


def _width(items: list[_Item], gap: float) -> float:
    return sum(item.width for item in items) + gap * max(0, len(items) - 1)


def _rows(items: list[_Item], gap: float, space: float) -> list[list[_Item]]:
    rows: list[list[_Item]] = []
    for item in items:
        if rows and _width([*rows[-1], item], gap) <= space:
            rows[-1].append(item)
        else:
            rows.append([item])
    return rows


def _figure(pen: Pen, rows: list[list[_Item]], gap: float, description: str) -> Figure:
    width = max(_width(row, gap) for row in rows) + 2 * _BESIDE
    svg, y = "", 0.0
    for row in rows:
        x = (width - _width(row, gap)) / 2
        y += _ABOVE
        for drawing, caption, item_width in row:
            svg += moved(drawing.svg, x + (item_width - drawing.width) / 2, y)
            svg += pen.lines(caption, x + item_width / 2, y + HEIGHT + _BELOW + caption.height / 2, pen.colours.muted)
            x += item_width + gap
        y += HEIGHT + _BELOW + max((item.caption.height * 1.04 for item in row), default=0)
    return Figure(pen.picture(svg, width, y, description), width * pen.unit, y * pen.unit, len(rows))
