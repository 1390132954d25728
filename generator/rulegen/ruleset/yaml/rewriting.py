"""Writes a changed tree back into the file that it was read from, and leaves the rest of the file as it is.

The changes are made in the repaired text, where the parser knows every node's span. Each line end that is copied
carries its line's number, so that a line that comes through unchanged is swapped for the one that was typed.
"""

import json
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise, product
from typing import Any

from rulegen.problems import InputError
from rulegen.ruleset.reading.report import Report
from rulegen.ruleset.sources.decoding import LINE_BREAK, decode, encoding_of
from rulegen.ruleset.yaml.file import TAB_WIDTH, as_strict_yaml
from rulegen.ruleset.yaml.marks import in_quotes
from rulegen.ruleset.yaml.nodes import Items, MappingNode, Node, Scalar, TextSpan, is_blank
from rulegen.ruleset.yaml.parser import parse
from rulegen.ruleset.yaml.trees import FILE_KEYS, KnownKeys, has_own_keys, key_of, known_under, read_tree, write_tree

_NUMBERED = "\0"  # before a line's number; no ruleset has this character
_BOM = "\ufeff"
_PROPERTIES = re.compile(r"(?:[&!]\S*\s+)*")
_ANCHOR = re.compile(r" ?&[^\s\0]+")


def rewrite_tree(original: bytes, name: str, tree: Mapping[str, Any]) -> bytes:
    """`read_tree` gives `tree` back from the result. A file that cannot be read is written anew."""
    anew = write_tree(tree).encode()
    with suppress(InputError):
        old, new = read_tree(original, name), read_tree(anew, name)
        if _same(old, new, FILE_KEYS):
            return original
        file = _TypedFile(original, name)
        root = parse(file.strict, name, Report())
        # A change may reach an alias through its anchor, or make the repair read a line beside it differently.
        for keep_aliases, as_typed in product((True, False) if new else (), (True, False)):
            data = file.restore(_Editor(file.strict, keep_aliases).document(root, old, new), as_typed=as_typed)
            with suppress(InputError):
                if _same(read_tree(data, name), new, FILE_KEYS):
                    return data
    return anew


def _same(one: Any, other: Any, known: KnownKeys) -> bool:
    if isinstance(one, dict) and isinstance(other, dict):
        same_keys = list(one) == list(other) if has_own_keys(known) else one.keys() == other.keys()
        return same_keys and all(_same(one[key], other[key], known_under(key, known)) for key in one)
    if isinstance(one, list) and isinstance(other, list):
        return len(one) == len(other) and all(_same(*items, known) for items in zip(one, other, strict=True))
    return bool(one == other)


class _TypedFile:
    """A file's lines as they were typed and as they were repaired, and how it was saved."""

    def __init__(self, data: bytes, name: str) -> None:
        self._encoding = encoding_of(data)
        text = data.decode(self._encoding)
        self._bom = _BOM if text.startswith(_BOM) else ""
        self._ends = LINE_BREAK.findall(text)
        self._usual_end = max(self._ends, key=self._ends.count, default="\n")
        self._ends.append("")
        self._typed = LINE_BREAK.split(text.removeprefix(_BOM))
        self._has_tabs = {line[0] for line in self._typed if line.strip()} & {" ", "\t"} == {"\t"}
        self.strict = as_strict_yaml(decode(data, name, Report()), name, Report())
        self._strict = self.strict.split("\n")

    def restore(self, edited: str, *, as_typed: bool) -> bytes:
        lines = []
        for line in edited.split("\n")[:-1]:
            text, _, number = line.partition(_NUMBERED)
            if not number:
                lines.append((self._indented(text), self._usual_end))
            elif as_typed and text.rstrip() == self._strict[int(number)].rstrip():
                lines.append((self._typed[int(number)], self._ends[int(number)]))
            else:
                lines.append((self._indented(text.rstrip()) + self._comment(int(number)), self._ends[int(number)]))
        whole = self._bom + "".join(text + (end or self._usual_end) for text, end in lines[:-1]) + lines[-1][0]
        try:
            return whole.encode(self._encoding)
        except UnicodeEncodeError:
            return whole.encode()

    def _indented(self, line: str) -> str:
        indent = len(line) - len(line.lstrip(" ")) if self._has_tabs else 0
        return line[:indent].replace(" " * TAB_WIDTH, "\t") + line[indent:]

    def _comment(self, number: int) -> str:
        """The one that the repair took off the line: it begins at the first # that the repaired line lacks."""
        found = re.match(rf"(?:[^#]*#){{{self._strict[number].count('#')}}}[^#]*?(\s*#.*)", self._typed[number])
        return found[1] if found else ""


@dataclass(frozen=True)
class _OldEntry:
    """An item of a list, or a key with its value. `old` is None where nothing was written."""

    key: Scalar | None
    node: Node
    name: str | None
    old: Any


@dataclass(frozen=True)
class _Change:
    """What an entry becomes. `index` is that of the old entry, and None for a new one."""

    index: int | None
    name: str | None
    new: Any


def _entries(node: Items | MappingNode, old: Any, known: KnownKeys) -> list[_OldEntry]:
    if isinstance(node, Items):
        values = iter(old)
        return [_OldEntry(None, item, None, None if is_blank(item) else next(values)) for item in node.items]
    return [_OldEntry(key, value, name := key_of(key, known), old.get(name)) for key, value in node.entries]


def _changes(entries: Sequence[_OldEntry], new: Any, known: KnownKeys) -> list[_Change]:
    """The new entries in their order, each with the old one that it continues."""
    if isinstance(new, dict) and not has_own_keys(known):
        kept = [
            _Change(index, entry.name, new.get(entry.name))
            for index, entry in enumerate(entries)
            if entry.name in new or entry.old is None
        ]
        return kept + [_Change(None, key, new[key]) for key in new if all(key != each.name for each in entries)]
    wanted = list(new.items()) if isinstance(new, dict) else [(None, item) for item in new]
    before, after = [entry.name or entry.old for entry in entries], [name or value for name, value in wanted]
    indices = [index if before[index : index + 1] == [each] else None for index, each in enumerate(after)]
    free = [index for index in range(len(entries)) if index not in indices]
    # First those that were moved. Then one that was edited or renamed continues the old one in its place.
    for moved, (position, each) in product((True, False), enumerate(after)):
        previous = indices[position - 1] if position else -1
        fitting = (index for index in free if (before[index] == each if moved else index - 1 == previous))
        if indices[position] is None and (found := next(fitting, None)) is not None:
            indices[position] = found
            free.remove(found)
    return [_Change(index, *entry) for index, entry in zip(indices, wanted, strict=True)]


@dataclass(frozen=True)
class _Editor:
    text: str
    keep_aliases: bool

    def document(self, root: Node, old: Any, new: Any) -> str:
        return self._edited(0, len(self.text), root, old, new, FILE_KEYS, in_brackets=False) or write_tree(new)

    def _copy(self, start: int, end: int) -> str:
        *lines, rest = self.text[start:end].split("\n")
        first = self.text.count("\n", 0, start)
        return "".join(f"{line}{_NUMBERED}{number}\n" for number, line in enumerate(lines, first)) + rest

    def _edited(
        self, start: int, end: int, node: Node, old: Any, new: Any, known: KnownKeys, *, in_brackets: bool
    ) -> str | None:
        """The text from `start` to `end`, with the node in it changed. None if it has to be written anew."""
        inner, last = self._start(node), self._end(node)
        mark = self.text[inner : inner + 1]
        if not self.keep_aliases and mark == "*":
            return None
        if _same(old, new, known) and (self.keep_aliases or not re.search("[&*]", self.text[start:end])):
            return self._copy(start, end)
        if type(old) is not type(new) or is_blank(node) or mark == "*":
            return None
        if isinstance(node, Scalar):
            value = self._copy(inner, last) if old == new else None
            if value is None and "\n" not in self.text[inner:last] + new and mark not in "|>":
                value = _inline(new, mark)
        elif mark in "[{":
            value = self._bracketed(node, old, new, known)
        else:
            value = self._block(node, old, new, known) if new and not in_brackets else None
        if value is None:
            return None
        properties = self._copy(node.span[0], inner)
        before = self._copy(start, node.span[0])
        if not self.keep_aliases and "&" in properties:
            return before.removesuffix(" ") + _ANCHOR.sub("", properties) + value + self._copy(last, end)
        return before + properties + value + self._copy(last, end)

    def _bracketed(self, node: Items | MappingNode, old: Any, new: Any, known: KnownKeys) -> str:
        entries = _entries(node, old, known)
        if not entries or not new:
            return _inline(new)
        spans = [((entry.key or entry.node).span[0], self._end_of(entry)) for entry in entries]
        gaps = (self._copy(one[1], other[0]) for one, other in pairwise(spans))
        parts: list[str] = []
        for change in _changes(entries, new, known):
            kept = None
            if change.index is not None:
                kept = self._entry(*spans[change.index], entries[change.index], change, known, in_brackets=True)
            parts += [next(gaps, ", ")] if parts else []
            parts.append(kept or (f"{_inline(change.name)}: " if isinstance(new, dict) else "") + _inline(change.new))
        return self._copy(self._start(node), spans[0][0]) + "".join(parts) + self._copy(spans[-1][1], node.span[1])

    def _block(self, node: Items | MappingNode, old: Any, new: Any, known: KnownKeys) -> str:
        """Whole lines, but for the first one's indentation. The comments above an entry move with it."""
        entries = _entries(node, old, known)
        at = self._start(node)
        indent = " " * (at - self.text.rfind("\n", 0, at) - 1)
        head = re.compile(rf"^{indent}(?=[^\s#])", re.MULTILINE)
        comments: list[str] = []
        spans: list[TextSpan] = []
        for entry in entries:
            found = head.search(self.text, at) if spans else None
            comments.append(self._copy(at, found.start()) if found else "")
            start = found.end() if found else at
            at = self._line_end(max(start + 1, self._end_of(entry)))
            spans.append((start, at))
        changes = _changes(entries, new, known)
        comments.append("")
        for index in sorted(set(range(len(entries))) - {change.index for change in changes}):
            comments[index + 1] = comments[index] * ("#" in comments[index]) + comments[index + 1]
        parts = []
        for change in changes:
            if change.index is None:
                parts.append(indent + _written(change, indent))
            else:
                start, end = spans[change.index]
                kept = self._entry(start, end, entries[change.index], change, known, in_brackets=False)
                parts.append(comments[change.index] + indent + (kept or self._replaced(start, change, indent)))
        return ("".join(parts) + comments[-1]).lstrip(" ")

    def _entry(
        self, start: int, end: int, entry: _OldEntry, change: _Change, known: KnownKeys, *, in_brackets: bool
    ) -> str | None:
        key = ""
        if entry.key and entry.name is not None:
            known = known_under(entry.name, known)
            if change.name != entry.name:
                key, start = _inline(change.name), entry.key.span[1]
        edited = self._edited(start, end, entry.node, entry.old, change.new, known, in_brackets=in_brackets)
        return edited and key + edited

    def _replaced(self, start: int, change: _Change, indent: str) -> str:
        """An entry written anew, with the comment of its first line."""
        first = self._copy(start, self.text.index("\n", start) + 1)
        comment = re.search(r"(?<=[|>])[-+\d]*( +#[^\0]*)", first)  # the repair leaves this one in place
        return _written(change, indent).replace(
            "\n", (comment[1] if comment else "") + first[first.index(_NUMBERED) :], 1
        )

    def _start(self, node: Node) -> int:
        """After any anchor or tag."""
        found = _PROPERTIES.match(self.text, node.span[0])
        return found.end() if found and not is_blank(node) else node.span[0]

    def _end(self, node: Node) -> int:
        """The parser lets a block end where the next thing begins. Here it ends with its own last line."""
        start, end = self._start(node), node.span[1]
        if isinstance(node, Scalar) or self.text[start] in "[{*":
            return start + len(self.text[start:end].rstrip())
        key, last = (None, node.items[-1]) if isinstance(node, Items) else node.entries[-1]
        return self._line_end(self._end_of(_OldEntry(key, last, None, None)))

    def _end_of(self, entry: _OldEntry) -> int:
        if entry.key and entry.node.span[0] == entry.node.span[1]:
            return self.text.index(":", entry.key.span[1]) + 1
        return self._end(entry.node)

    def _line_end(self, at: int) -> int:
        return self.text.index("\n", at - 1) + 1


def _written(change: _Change, indent: str) -> str:
    """An entry in block style, with every line but the first indented."""
    if change.name is not None:
        lines = write_tree({change.name: change.new}).splitlines(keepends=True)
    else:  # the last item keeps the list out of brackets
        lines = [line.removeprefix("  ") for line in write_tree({"_": [change.new, {"_": ""}]}).splitlines(True)[1:-1]]
    return indent.join(lines)


def _inline(value: Any, old_mark: str = "") -> str:
    """A value on one line, safe between brackets. A text that stood in quotes gets the same ones."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_inline(key)}: {_inline(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_inline, value)) + "]"
    if old_mark == "'":
        return in_quotes(value)
    if old_mark == '"' or "\n" in value:
        return json.dumps(value, ensure_ascii=False)
    return write_tree({"_": value}).removeprefix("_: ").rstrip("\n")
