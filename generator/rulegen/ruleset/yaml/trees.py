"""A ruleset file as plain dicts, lists and strings, for a form to edit and save."""

import io
import re
from collections.abc import Mapping
from typing import Any, TypeAlias

from rulegen.ruleset import limits
from rulegen.ruleset.reading import keys
from rulegen.ruleset.reading.report import Mistake, Report
from rulegen.ruleset.reading.spelling import match
from rulegen.ruleset.sources.files import UploadedFile
from rulegen.ruleset.yaml.file import read_table
from rulegen.ruleset.yaml.nodes import Items, Node, Scalar, is_blank

# A table's keys, each with the shape of its value. A list has the shape of its items.
Shape: TypeAlias = Mapping[str, "Shape"]
_ANY_KEY = "*"


def _shape(names: tuple[str, ...], /, **nested: Shape) -> Shape:
    return {name: nested.get(name, {}) for name in names}


_RULES = _shape(keys.RULES)
_EXAMPLE = _shape(keys.EXAMPLE, steps=_shape(keys.STEP, what_if=_shape(keys.CLAIMS)), result=_shape(keys.RESULT))
_MEMBER = _shape(keys.MEMBER)
FILE = _shape(
    keys.TOP,
    terms=_shape(keys.TERMS),
    deck=_shape(keys.DECK, families={_ANY_KEY: {**_MEMBER, **_shape(keys.FAMILY, cards=_MEMBER)}}),
    rules=_RULES,
    variants={_ANY_KEY: _shape(keys.VARIANT, rules=_RULES, examples=_EXAMPLE)},
    examples=_EXAMPLE,
    notes=_shape(keys.NOTE),
    names=_shape(keys.NAMES),
    look=_shape(keys.LOOK),
    print=_shape(keys.PRINT),
)
# Safe without quotes anywhere, also between brackets.
_BARE = re.compile(r"[\w♣♦♥♠](?:[\w♣♦♥♠ .!/()+=–-]*[\w♣♦♥♠.!)])?")
_WIDTH = 100


def read_tree(data: bytes, name: str) -> dict[str, Any]:
    """Known keys get their right spelling, and one with nothing after it is left out. Values stay as typed."""
    report = Report()
    with report.catching():
        table = read_table(UploadedFile(name, {name: data}).read(limits.RULESET_BYTES), name, report)
        tree: dict[str, Any] = as_tree(table, FILE)
        if not report.errors:
            return tree
    raise report.failure()


def key_of(written: Scalar, shape: Shape) -> str:
    return match(written.text, shape) or written.text


def shape_under(key: str, shape: Shape) -> Shape:
    return shape.get(key, shape.get(_ANY_KEY, {}))


def has_own_keys(shape: Shape) -> bool:
    """Whether the keys are the user's, such as the families' names, and so stand in an order that counts."""
    return not shape or _ANY_KEY in shape


def as_tree(node: Node, shape: Shape, *, are_hands: bool = False) -> Any:
    if isinstance(node, Scalar):
        return node.text
    if isinstance(node, Items):
        return [as_tree(item, shape) for item in node.items if not is_blank(item)]
    tree: dict[str, Any] = {}
    lines: dict[str, int] = {}
    for written, value in node.entries:
        key = key_of(written, shape)
        if key in lines:
            raise Mistake("twice", written.place, key=key, first=lines[key])
        lines[key] = written.place.line or 1
        if not is_blank(value):
            tree[key] = as_tree(value, shape_under(key, shape), are_hands=shape is _EXAMPLE and key == "hands")
        elif are_hands:
            tree[key] = []
    return tree


def write_tree(tree: Mapping[str, Any]) -> str:
    """Tidy YAML that `read_tree` reads back. Numbers and switches come back as strings, and None is left out."""
    from ruamel.yaml import YAML

    yaml = YAML(typ="rt", pure=True)
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.width = limits.RULESET_BYTES
    stream = io.StringIO()
    yaml.dump(_styled(tree), stream)
    return stream.getvalue()


def _styled(value: Any) -> Any:
    from ruamel.yaml.comments import CommentedSeq

    if isinstance(value, Mapping):
        return {_styled(key): _styled(each) for key, each in value.items() if each is not None}
    if isinstance(value, list | tuple):
        items = CommentedSeq(_styled(item) for item in value if item is not None)
        if (
            all(isinstance(item, str) and not re.search(r"[!?\n]|\.(?!\d)", item) for item in value)
            and len(str(value)) < _WIDTH
        ):
            items.fa.set_flow_style()
        return items
    return _styled_text(value) if isinstance(value, str) else value


def _styled_text(text: str) -> object:
    from ruamel.yaml.scalarstring import DoubleQuotedScalarString, LiteralScalarString

    if re.fullmatch(r"0|[1-9][0-9]{0,8}", text):
        return int(text)
    if re.fullmatch(r"(?:0|[1-9][0-9]{0,8})\.[0-9]{0,3}[1-9]", text):
        return float(text)
    if text in ("true", "false"):
        return text == "true"
    if _BARE.fullmatch(text):
        return text
    lines = text.split("\n")
    if (
        len(lines) > 1
        and lines[0]
        and any(lines[-2:])
        and all(line == line.strip() and line.isprintable() for line in lines)
    ):
        return LiteralScalarString(text)
    return DoubleQuotedScalarString(text)
