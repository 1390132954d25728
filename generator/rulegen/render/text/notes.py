"""A user's Markdown as HTML: emphasis, lists, headings, tables and web links, and nothing that loads or runs."""

import re
from functools import lru_cache
from typing import TYPE_CHECKING
from xml.etree.ElementTree import Element

from markupsafe import Markup, escape

from rulegen.render.markup import evenly_breaking

if TYPE_CHECKING:
    from markdown import Markdown

_MARKS = re.compile(r"[*_`\[\\|\n]|<http|^\s*(?:[-+#>]|\d+\.\s)")
_ITEM = re.compile(r" {0,3}(?:[-+*]|\d{1,2}\.) +\S")
_TABLE_RULE = re.compile(r"(?=.*\|)[ |:]*-[-|: ]*$")
_WEB_LINK = re.compile(r"https?://", re.IGNORECASE)


@lru_cache(maxsize=256)
def note_html(text: str) -> Markup:
    if not _MARKS.search(text.strip()):  # most texts have no marks, and need not wait for the library
        return Markup("<p>{}</p>").format(text.strip())
    try:
        return Markup(evenly_breaking(_converter().convert(tidied(text))))
    except RecursionError:  # lists nested hundreds deep
        return Markup(f"<p>{escape(text)}</p>")


def tidied(text: str) -> str:
    """Markdown as its writer meant it: lists and tables start anew, and `2026.`, `#1` and `2*3` are text."""
    lines: list[str] = []
    in_list = False
    for line in text.strip().splitlines():
        if _ITEM.match(line) and not in_list:
            in_list = True
            if lines and lines[-1].strip():
                lines.append("")
        elif _TABLE_RULE.match(line) and len(lines) > 1 and lines[-2].strip():
            lines.insert(-1, "")
        elif lines and not lines[-1].strip() and line[:1].strip() and not _ITEM.match(line):
            in_list = False
        line = re.sub(r"(?<=\d)\*(?=\d)", r"\\*", line)
        line = re.sub(r"^(\s*\d{3,})\.(?=\s)", r"\1\\.", line)
        lines.append(re.sub(r"^(\s*(?:(?:[-+*]|\d+\.) +)?)#(?!#* +\S)", r"\1\\#", line))
    return "\n".join(lines)


def _converter() -> "Markdown":
    from markdown import Markdown
    from markdown.extensions.sane_lists import SaneListExtension
    from markdown.extensions.tables import TableExtension
    from markdown.postprocessors import Postprocessor
    from markdown.treeprocessors import Treeprocessor

    class Tame(Treeprocessor):
        def run(self, root: Element) -> None:
            _tame(root)

    class RestoreAmpersands(Postprocessor):
        def run(self, text: str) -> str:
            return text.replace(_AMPERSAND, "&amp;")

    converter = Markdown(extensions=[TableExtension(), SaneListExtension()])
    converter.preprocessors.deregister("html_block")
    for name in ("html", "entity", "image_link", "image_reference", "short_image_ref", "automail"):
        converter.inlinePatterns.deregister(name)
    for name in ("reference", "code", "quote"):
        converter.parser.blockprocessors.deregister(name)
    converter.treeprocessors.register(Tame(converter), "tame", -1)
    converter.postprocessors.register(RestoreAmpersands(converter), "ampersands", 0)
    return converter


# The library lets `&lt;` through as an entity. The marks around this stand-in are stripped from all input.
_AMPERSAND = "\x02ampersand\x03"


def _tame(root: Element) -> None:
    for element in root.iter():
        if element.tag != "code":
            element.text = element.text and element.text.replace("&", _AMPERSAND)
        element.tail = element.tail and element.tail.replace("&", _AMPERSAND)
        if element.tag in ("h1", "h2", "h4", "h5", "h6"):  # a note stands under the sheet's own headings
            element.tag = "h3"
        elif element.tag == "a" and not _WEB_LINK.match(element.get("href", "")):
            element.tag = "span"
            element.tail = f" ({element.get('href', '')})".replace("&", _AMPERSAND) + (element.tail or "")
            element.attrib.clear()
