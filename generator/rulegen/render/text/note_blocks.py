"""A user's text as paragraphs, headings, lists and tables.

It is read line by line, since Markdown's own rules for blocks would renumber a date and join the lines of a verse.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import takewhile
from typing import TypeAlias

from rulegen.render.text.note_inline import Inline, read_inline

_HEADING = re.compile(r" *#{1,6} +(\S.*)")
_ITEM = re.compile(r" *(?P<marker>(?P<bullet>[-+*])|[0-9]{1,9}(?P<stop>[.)])) +(?P<words>\S.*)")
_TABLE_RULE = re.compile(r":?-+:?")
_SIDES = {(True, False): "left", (True, True): "center", (False, True): "right", (False, False): ""}


@dataclass(frozen=True)
class Lines:
    """A paragraph, with its line breaks."""

    parts: Inline


@dataclass(frozen=True)
class Heading:
    parts: Inline


@dataclass(frozen=True)
class Item:
    """`marker` is as typed: `-`, `*`, `+`, `17.` or `2)`."""

    marker: str
    blocks: tuple["NoteBlock", ...]


@dataclass(frozen=True)
class NoteList:
    items: tuple[Item, ...]

    @property
    def is_numbered(self) -> bool:
        return self.items[0].marker[0].isdigit()


@dataclass(frozen=True)
class Rows:
    """A table, whose first row is its head. `aligned` has `left`, `center`, `right` or nothing for each column."""

    rows: tuple[tuple[Inline, ...], ...]
    aligned: tuple[str, ...]


NoteBlock: TypeAlias = Lines | Heading | NoteList | Rows


@lru_cache(maxsize=256)
def note_blocks(text: str, plain: bool = False) -> tuple[NoteBlock, ...]:
    lines = [line.rstrip() for line in text.expandtabs(4).splitlines()]
    if plain:
        return tuple(Lines((paragraph,)) for paragraph in _paragraphs(lines))
    return _blocks(lines)


def _paragraphs(lines: Sequence[str]) -> list[str]:
    return [each for each in re.split(r"\n{2,}", "\n".join(line.strip() for line in lines).strip()) if each]


def _blocks(lines: Sequence[str]) -> tuple[NoteBlock, ...]:
    blocks: list[NoteBlock] = []
    start = at = 0
    while at < len(lines):
        found = _heading(lines[at]) or _table(lines[at:]) or _list(lines[at:])
        if found is None:
            at += 1
            continue
        block, length = found
        blocks += [*(Lines(read_inline(each)) for each in _paragraphs(lines[start:at])), block]
        start = at = at + length
    return (*blocks, *(Lines(read_inline(each)) for each in _paragraphs(lines[start:])))


def _heading(line: str) -> tuple[NoteBlock, int] | None:
    return (Heading(read_inline(found[1])), 1) if (found := _HEADING.fullmatch(line)) else None


def _table(lines: Sequence[str]) -> tuple[NoteBlock, int] | None:
    """The table that the lines begin with, and how many lines it takes."""
    if (
        len(lines) < 2
        or "|" not in lines[0]
        or "|" not in lines[1]
        or not all(map(_TABLE_RULE.fullmatch, _cells(lines[1])))
    ):
        return None
    head, rules, *body = map(_cells, takewhile(lambda line: "|" in line, lines))
    columns = max(map(len, (head, rules, *body)))
    rows = tuple(tuple(map(read_inline, row + [""] * (columns - len(row)))) for row in (head, *body))
    aligned = tuple(_SIDES[rule.startswith(":"), rule.endswith(":")] for rule in rules + [""] * (columns - len(rules)))
    return Rows(rows, aligned), len(body) + 2


def _cells(line: str) -> list[str]:
    cells = re.split(r"(?<!\\)\|", re.sub(r"^\||(?<!\\)\|$", "", line.strip()))
    return [cell.strip().replace("\\|", "|") for cell in cells]


def _list(lines: Sequence[str]) -> tuple[NoteBlock, int] | None:
    """One item is no list: "17. mai" is a date, and "- 2 poeng" is a minus."""
    if not (first := _ITEM.fullmatch(lines[0])):
        return None
    items: list[tuple[str, list[str]]] = []
    under_an_item = " " * (first.start("marker") + 2)
    for line in lines:
        if not line or line.startswith(under_an_item):
            items[-1][1].append(line.removeprefix(under_an_item))
        elif (item := _ITEM.fullmatch(line)) and item.group("bullet", "stop") == first.group("bullet", "stop"):
            items.append((item["marker"], [item["words"]]))
        else:
            break
    if len(items) < 2:
        return None
    return NoteList(tuple(Item(marker, _blocks(own)) for marker, own in items)), sum(len(own) for _, own in items)
