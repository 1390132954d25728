"""Documents as Markdown, to paste."""

import re
from collections.abc import Sequence
from itertools import groupby

from rulegen.content.blocks import FreeText, Table
from rulegen.content.text import Line, Span, plain
from rulegen.render.job import Job, Rendered
from rulegen.render.text.notes import tidied
from rulegen.render.text.writer import Writer

_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", "~": "&#126;", "|": "&#124;", "\n": " ", "\t": " "})
# A bracket opens a link only where the link goes to the web, and is no picture.
_NO_WEB_LINK = re.compile(r"(?<=!)\[|\[(?![^\[\]]*\]\(https?://)", re.IGNORECASE)


def markdown_files(jobs: Sequence[Job]) -> Rendered:
    texts = {f"{job.name}.md": _Markdown().sheet(job.sheet) for job in jobs}
    if len(jobs) > 1:
        texts["kit.md"] = "\n---\n\n".join(texts.values())
    return Rendered({name: text.encode() for name, text in texts.items()}, dict.fromkeys(texts, 1), ())


def _escaped(text: str) -> str:
    return re.sub(r"[\\`*_\[\]#]", r"\\\g<0>", text).translate(_ENTITIES)


def _inline(line: Line) -> str:
    text = ""
    for strong, spans in groupby(line, key=lambda span: span.style != "plain"):
        part = _escaped(plain(tuple(spans)))
        text += part.replace(part.strip(), f"**{part.strip()}**", 1) if strong and part.strip() else part
    return text.strip()


class _Markdown(Writer):
    def heading(self, line: Line, level: int) -> str:
        return f"{'#' * level} {_escaped(plain(line))}"

    def paragraph(self, line: Line, indent: int) -> str:
        return re.sub(r"^(\d+(?=[.)](?:\s|$))|(?=[-+]))", r"\1\\", _inline(line))

    def free_text(self, text: FreeText, indent: int) -> str:
        body = tidied(text.markdown).replace("&", "&amp;")
        body = re.sub(r"<(?!https?://[^\s<>]*>)", "&lt;", body)
        body = re.sub(r"(?m)^( *)>", r"\1&gt;", _NO_WEB_LINK.sub("&#91;", body.replace("\\[", "[")))
        body = re.sub(r"(?m)^#{1,2} ", "### ", body)
        if not text.label:
            return body
        quoted = f"{_inline((Span(text.label, 'strong'),))}\n\n{body}"
        return "\n".join(f"> {line}".rstrip() for line in quoted.split("\n"))

    def table(self, table: Table, indent: int) -> str:
        columns = max(map(len, (table.head, *table.rows)))
        head, *rows = ([_inline(cell) for cell in row] for row in (table.head or ((),) * columns, *table.rows))
        return "\n".join(f"| {' | '.join(cells)} |" for cells in (head, ["---"] * columns, *rows))
