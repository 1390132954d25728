"""A user's text as blocks. Markdown's emphasis, lists, headings, tables and web links count; all else is as typed."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Literal, TypeAlias

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import StateInline
    from markdown_it.tree import SyntaxTreeNode

_MARKS = re.compile(r"[*_`\[\\|]|<http|^\s*(?:[-+#]|\d+[.)]\s)", re.MULTILINE | re.IGNORECASE)
_STARS_INSIDE_A_WORD = re.compile(r"(?<=[^\W_])\*+(?=[^\W_])")
_WEB_LINK = re.compile(r"https?://", re.IGNORECASE)


@dataclass(frozen=True)
class Marked:
    """`address` is a link's."""

    kind: Literal["strong", "em", "code", "link"]
    parts: "Inline"
    address: str = ""


Inline: TypeAlias = tuple[str | Marked, ...]


@dataclass(frozen=True)
class Lines:
    """A paragraph, with its line breaks. `source` says which lines of the text it is."""

    parts: Inline
    source: range = range(0)


@dataclass(frozen=True)
class Heading:
    parts: Inline


@dataclass(frozen=True)
class Item:
    """`marker` is as typed: `-`, `*`, `+`, `17.` or `2)`."""

    marker: str
    blocks: tuple["NoteBlock", ...]


@dataclass(frozen=True)
class Items:
    items: tuple[Item, ...]

    @property
    def is_numbered(self) -> bool:
        return self.items[0].marker[0].isdigit()


@dataclass(frozen=True)
class Rows:
    """A table, whose first row is its head. `aligned` has `left`, `center`, `right` or nothing for each column."""

    rows: tuple[tuple[Inline, ...], ...]
    aligned: tuple[str, ...]


NoteBlock: TypeAlias = Lines | Heading | Items | Rows


@lru_cache(maxsize=256)
def note_blocks(text: str, plain: bool = False) -> tuple[NoteBlock, ...]:
    text = "\n".join(text.strip().splitlines())
    # Most texts have no marks, and need not wait for the library.
    if not plain and _MARKS.search(text):
        from markdown_it.tree import SyntaxTreeNode

        blocks = _blocks(SyntaxTreeNode(_parser().parse(text)).children)
        # Markdown drops some things, such as a cell too many in a table. Then it was hardly meant as Markdown.
        if not _letters(text) - _letters("".join(_words(blocks))):
            return blocks
    return tuple(Lines((re.sub(r" *\n *", "\n", each.strip()),)) for each in re.split(r"\n\s*\n", text) if each)


def unmarked(parts: Inline) -> str:
    """The words alone, with each link's address after them."""
    return "".join(part if isinstance(part, str) else _with_address(unmarked(part.parts), part.address) for part in parts)


def _with_address(words: str, address: str) -> str:
    return words if address in ("", words) else f"{words} ({address})"


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    class Parser(MarkdownIt):
        def validateLink(self, url: str) -> bool:
            return bool(_WEB_LINK.match(url))

        def normalizeLink(self, url: str) -> str:
            return url

        def normalizeLinkText(self, link: str) -> str:
            return link

    parser = Parser("zero")
    parser.enable(["list", "heading", "table", "newline", "escape", "backticks", "emphasis", "link", "autolink"])
    parser.inline.ruler.before("emphasis", "stars_inside_a_word", _keep_stars_inside_a_word)
    return parser


def _keep_stars_inside_a_word(state: "StateInline", silent: bool) -> bool:
    if stars := _STARS_INSIDE_A_WORD.match(state.src, state.pos, state.posMax):
        state.pending += "" if silent else stars[0]
        state.pos = stars.end()
    return bool(stars)


def _blocks(nodes: Iterable["SyntaxTreeNode"]) -> tuple[NoteBlock, ...]:
    blocks: list[NoteBlock] = []
    for block in (block for node in nodes for block in _node_blocks(node)):
        last = blocks[-1] if blocks else None
        if isinstance(block, Lines) and isinstance(last, Lines) and last.source.stop == block.source.start:
            blocks[-1] = Lines((*last.parts, "\n", *block.parts), range(last.source.start, block.source.stop))
        else:
            blocks.append(block)
    return tuple(blocks)


def _node_blocks(node: "SyntaxTreeNode") -> tuple[NoteBlock, ...]:
    first_line, after_last_line = node.map or (0, 0)
    if node.type == "paragraph":
        return (Lines(_inline(node), range(first_line, after_last_line)),)
    if node.type == "heading":
        return (Heading(parts) if (parts := _inline(node)) else Lines((node.markup,), range(first_line, after_last_line)),)
    if node.type == "table":
        rows = [row for part in node.children for row in part.children]
        aligned = tuple(str(cell.attrs.get("style", "")).removeprefix("text-align:") for cell in rows[0].children)
        return (Rows(tuple(tuple(map(_inline, row.children)) for row in rows), aligned),)
    items = tuple(Item(item.info + item.markup, _blocks(item.children)) for item in node.children)
    if len(items) > 1:
        return (Items(items),)
    # One item is no list: "17. mai" is a date, and "- 2 poeng" is a minus.
    marker, blocks = items[0].marker, items[0].blocks
    if blocks and isinstance(first := blocks[0], Lines) and first.source.start == first_line:
        return (replace(first, parts=(f"{marker} ", *first.parts)), *blocks[1:])
    return (Lines((marker,), range(first_line, first_line + 1)), *blocks)


def _inline(node: "SyntaxTreeNode") -> Inline:
    parts: list[str | Marked] = []
    for child in node.children:
        match child.type:
            case "inline":
                parts += _inline(child)
            case "softbreak" | "hardbreak":
                parts.append("\n")
            case "code_inline":
                parts.append(Marked("code", (child.content,)))
            case "strong" | "em" | "link" as kind:
                parts.append(Marked(kind, _inline(child), str(child.attrs.get("href", ""))))
            case _ if child.content:
                parts.append(child.content)
    return tuple(parts)


def _words(blocks: Iterable[NoteBlock]) -> Iterator[str]:
    for block in blocks:
        if isinstance(block, Items):
            yield from (words for item in block.items for words in (item.marker, *_words(item.blocks)))
        elif isinstance(block, Rows):
            yield from (unmarked(cell) for row in block.rows for cell in row)
        else:
            yield unmarked(block.parts)


def _letters(text: str) -> Counter[str]:
    return Counter(filter(str.isalnum, text))
