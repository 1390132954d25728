"""A document as plain text, wrapped for a terminal."""

import textwrap
from itertools import zip_longest

from rulegen.content.blocks import FreeText, Table
from rulegen.content.sheets import Sheet
from rulegen.content.text import Line, plain
from rulegen.render.text.writer import Writer

_WIDTH = 79
_GUTTER = "   "


def terminal_text(sheet: Sheet) -> str:
    return _Terminal().sheet(sheet)


def _wrapped(text: str, width: int) -> list[str]:
    return textwrap.wrap(text, max(8, width), break_on_hyphens=False)


class _Terminal(Writer):
    between_blocks_of_an_item = "\n"

    def heading(self, line: Line, level: int) -> str:
        lines = _wrapped(plain(line), _WIDTH)
        return "\n".join([*lines, ("=" if level == 1 else "-") * max(map(len, lines), default=0)])

    def paragraph(self, line: Line, indent: int) -> str:
        return "\n".join(_wrapped(plain(line), _WIDTH - indent))

    def free_text(self, text: FreeText, indent: int) -> str:
        """Markdown reads well enough as it was typed."""
        lines = [f"[{text.label}]"] * bool(text.label) + text.markdown.strip().splitlines()
        return "\n".join("\n".join(_wrapped(line, _WIDTH - indent)) for line in lines)

    def table(self, table: Table, indent: int) -> str:
        rows = [[plain(cell) for cell in row] for row in (table.head, *table.rows) if row]
        widths = [max(map(len, column)) for column in zip_longest(*rows, fillvalue="")]
        while sum(widths) + len(_GUTTER) * (len(widths) - 1) > _WIDTH - indent and max(widths) > 8:
            widths[widths.index(max(widths))] -= 1
        if table.head:
            rows.insert(1, ["-" * width for width in widths])
        lines = []
        for row in rows:
            cells = [_wrapped(cell, width) for cell, width in zip(row, widths, strict=False)]
            for parts in zip_longest(*cells, fillvalue=""):
                lines.append(
                    _GUTTER.join(part.ljust(width) for part, width in zip(parts, widths, strict=False)).rstrip()
                )
        return "\n".join(lines)
