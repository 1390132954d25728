"""The marks within a user's lines: emphasis, code and web links. Nothing else is Markdown here."""

import re
from dataclasses import dataclass
from html import unescape
from typing import TYPE_CHECKING, Literal, TypeAlias
from xml.etree.ElementTree import Element, SubElement

if TYPE_CHECKING:
    from markdown import Markdown

_MARKS = re.compile(r"[*_`\[\\]|<http", re.IGNORECASE)
# Stars inside a word or a sum, stars that can neither open nor close, and a line to write on.
_NOT_EMPHASIS = r"((?<=[^\W_]|[)%])\*+(?=[^\W_]|\()|\*{4,}|_{3,})"
_WEB_LINK = re.compile(r"https?://", re.IGNORECASE)
_LIBRARYS_OWN_MARKS = dict.fromkeys((2, 3))


@dataclass(frozen=True)
class Marked:
    """`address` is a link's."""

    kind: Literal["strong", "em", "code", "link"]
    parts: "Inline"
    address: str = ""


Inline: TypeAlias = tuple[str | Marked, ...]


def read_inline(text: str) -> Inline:
    if not _MARKS.search(text):  # most texts have no marks, and need not wait for the library
        return (text,)
    root, parser = Element("div"), _parser()
    SubElement(root, "p").text = text.translate(_LIBRARYS_OWN_MARKS)
    try:
        for step in ("inline", "unescape"):
            parser.treeprocessors[step].run(root)
        return _parts(root[0])
    except RecursionError:  # marks nested hundreds deep
        return (text,)


def unmarked(parts: Inline) -> str:
    """The words alone, with each link's address after them."""
    return "".join(
        part if isinstance(part, str) else _with_address(unmarked(part.parts), part.address) for part in parts
    )


def _with_address(words: str, address: str) -> str:
    return words if address in ("", words) else f"{words} ({address})"


def _parser() -> "Markdown":
    from markdown import Markdown
    from markdown.inlinepatterns import SimpleTextInlineProcessor

    parser = Markdown()
    for name in ("html", "entity", "image_link", "image_reference", "short_image_ref", "automail", "linebreak"):
        parser.inlinePatterns.deregister(name)
    parser.inlinePatterns.register(SimpleTextInlineProcessor(_NOT_EMPHASIS), "not_emphasis", 75)
    return parser


def _parts(element: Element) -> Inline:
    parts: list[str | Marked] = [element.text or ""]
    for child in element:
        parts += [*_marked(child), child.tail or ""]
    return tuple(filter(None, parts))


def _marked(element: Element) -> Inline:
    if element.tag == "code":
        return (Marked("code", (unescape(element.text or ""),)),)
    parts = _parts(element)
    if element.tag == "a":
        address, title = element.get("href", ""), element.get("title")
        if _WEB_LINK.match(address) and title is None:
            return (Marked("link", parts, address),)
        return ("[", *parts, f"]({address})" if title is None else f']({address} "{title}")')
    if (words := unmarked(parts)) != words.strip():  # as in "ess* og konge*"
        stars = "**" if element.tag == "strong" else "*"
        return (stars, *parts, stars)
    return (Marked("strong" if element.tag == "strong" else "em", parts),)
