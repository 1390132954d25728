"""Finds the part of a ruleset's tree that a problem's line belongs to."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from typing import TypeAlias

from rulegen.problems import Problem
from rulegen.ruleset.reading.report import Mistake, Report
from rulegen.ruleset.yaml.file import read_mapping
from rulegen.ruleset.yaml.nodes import Items, MappingNode, Node

KeyPath: TypeAlias = tuple[str | int, ...]


class Outline:
    def __init__(self, name: str, data: bytes) -> None:
        self._name, self.data = name, data

    def path_of(self, problem: Problem) -> KeyPath:
        """Keys and list positions from the top; none for a problem in another file, or without a line."""
        place = problem.place
        if place is None or place.file != self._name or place.line is None:
            return ()
        return next((path for line, path in reversed(self._starts) if line <= place.line), ())

    @cached_property
    def _starts(self) -> list[tuple[int, KeyPath]]:
        with suppress(Mistake):
            return list(_starts(read_mapping(self.data, self._name, Report()), ()))
        return []


def _starts(node: Node, path: KeyPath) -> Iterator[tuple[int, KeyPath]]:
    if isinstance(node, MappingNode):
        for key, value in node.entries:
            yield key.place.line or 0, (*path, key.text)
            yield from _starts(value, (*path, key.text))
    elif isinstance(node, Items):
        for number, item in enumerate(node.items):
            yield item.place.line or 0, (*path, number)
            yield from _starts(item, (*path, number))
