"""Heights worked out from the fonts' widths, so that the first layout tried is nearly always the one that fits."""

from collections.abc import Iterable
from functools import partial

from rulegen.content.blocks import Block, Bullets, FreeText, Paragraph, Point, Table
from rulegen.content.text import Line, Span, plain
from rulegen.render.drawing.pen import Pen
from rulegen.render.drawing.picture import draw_picture
from rulegen.render.inventory import texts_in
from rulegen.render.measuring import Weight, wrapped

_BODY_LEADING = 1.27


def line_height(line: Line, size: float, width: float, weight: Weight = "text") -> float:
    return len(wrapped(plain(line), size, width, weight)) * size * _BODY_LEADING


def blocks_height(blocks: Iterable[Block], size: float, width: float) -> float:
    height = 0.0
    for block in blocks:
        if isinstance(block, Paragraph | Bullets):
            lines = block.lines if isinstance(block, Bullets) else (block.line,)
            height += sum(line_height(line, size, width * 0.97) + 1.1 for line in lines)
        elif isinstance(block, Table):
            height += (len(block.rows) + 1) * (size * _BODY_LEADING + 1.8) + 3
        elif isinstance(block, FreeText):
            height += line_height((Span(f"{block.label} {block.markdown}"),), size, width - 10) + 5.5
        else:
            height += line_height(tuple(texts_in(block)), size, width - 10) + 6
    return height


def point_height(
    point: Point, pen: Pen, *, card: float, size: float, width: float, share: float, lead: float = 1
) -> float:
    """As the macro `point` sets it. `lead` is the size of its heading, as a share of `size`."""
    draw = partial(draw_picture, theme=pen.theme, album=pen.album, card=card)
    art = draw(point.picture, room=width * share) if point.picture else None
    beside = art.width + 3 if art and art.rows == 1 else 0
    room = width - beside - size * 2.1 * lead
    words = line_height(point.heading, size * lead, room, "bold") + blocks_height(point.blocks, size, room)
    words -= 1.1 * len(point.blocks)
    if point.picture and not beside:
        return words + draw(point.picture, room=width * 0.88).height + 1.4
    return max(words, art.height if art else 0)
