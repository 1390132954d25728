"""A file's structure, with a place on everything. Every value is still the text that was typed."""

from dataclasses import dataclass, field
from typing import TypeAlias

from rulegen.problems import Place

TextSpan: TypeAlias = tuple[int, int]  # where a node starts and ends in the text that was parsed


@dataclass(frozen=True)
class Scalar:
    text: str
    place: Place = field(compare=False)
    quoted: bool = field(default=False, compare=False)
    span: TextSpan = field(default=(0, 0), compare=False)


@dataclass(frozen=True)
class Items:
    items: tuple["Node", ...]
    place: Place = field(compare=False)
    span: TextSpan = field(default=(0, 0), compare=False)


@dataclass(frozen=True)
class MappingNode:
    entries: tuple[tuple[Scalar, "Node"], ...]
    place: Place = field(compare=False)
    span: TextSpan = field(default=(0, 0), compare=False)


Node: TypeAlias = Scalar | Items | MappingNode


def is_blank(node: Node) -> bool:
    """Whether nothing was written, which is the same as leaving it out."""
    return isinstance(node, Scalar) and not node.quoted and node.text in ("", "~")
