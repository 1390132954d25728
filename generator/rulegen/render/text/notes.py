"""A user's text as HTML, with nothing in it that loads or runs."""

from collections.abc import Sequence

from markupsafe import Markup, escape

from rulegen.render.markup import evenly_breaking
from rulegen.render.text.note_blocks import Heading, Item, Lines, NoteBlock, NoteList, Rows, note_blocks
from rulegen.render.text.note_inline import Inline

# A dash stays a dash, since it may be a minus. The shipped fonts have both of these.
_BULLETS = {"-": "–", "*": "•"}


def note_html(text: str, plain: bool = False) -> Markup:
    """A list's markers are text, in `span.marker`: WeasyPrint would number every list from 1."""
    return Markup(evenly_breaking(_blocks_html(note_blocks(text, plain))))


def _blocks_html(blocks: Sequence[NoteBlock]) -> str:
    return "".join(map(_block_html, blocks))


def _block_html(block: NoteBlock) -> str:
    match block:
        case Lines():
            return f"<p>{_inline_html(block.parts)}</p>"
        case Heading():  # a note stands under the sheet's own headings
            return f"<h3>{_inline_html(block.parts)}</h3>"
        case NoteList():
            tag = "ol" if block.is_numbered else "ul"
            return f'<{tag} class="list" style="list-style: none">{"".join(map(_item_html, block.items))}</{tag}>'
        case Rows():
            head, *body = (_row_html(row, block.aligned, "td" if at else "th") for at, row in enumerate(block.rows))
            return f"<table><thead>{head}</thead><tbody>{''.join(body)}</tbody></table>"


def _item_html(item: Item) -> str:
    marker, blocks, words = _BULLETS.get(item.marker, item.marker), item.blocks, ""
    if blocks and isinstance(first := blocks[0], Lines):
        words, blocks = _inline_html(first.parts), blocks[1:]
    return f'<li><span class="marker">{marker}</span> {words}{_blocks_html(blocks)}</li>'


def _row_html(row: Sequence[Inline], aligned: Sequence[str], tag: str) -> str:
    styles = (side and f' style="text-align: {side}"' for side in aligned)
    cells = (f"<{tag}{style}>{_inline_html(cell)}</{tag}>" for cell, style in zip(row, styles, strict=True))
    return f"<tr>{''.join(cells)}</tr>"


def _inline_html(parts: Inline) -> str:
    html = ""
    for part in parts:
        if isinstance(part, str):
            html += str(escape(part)).replace("\n", "<br>")
        elif part.kind == "link":
            html += f'<a href="{escape(part.address)}">{_inline_html(part.parts)}</a>'
        else:
            html += f"<{part.kind}>{_inline_html(part.parts)}</{part.kind}>"
    return html
