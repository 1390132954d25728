"""Reads `rules`, from a file, a variant or `--set`."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal, TypeAlias

from rulegen.engine import OPTIONS, DealRow, Rules
from rulegen.engine.options import MOST_JOKERS, MOST_PLAYERS
from rulegen.problems import Place
from rulegen.ruleset import limits
from rulegen.ruleset.cards import NamedDeck
from rulegen.ruleset.examples.model import Placed
from rulegen.ruleset.examples.notation import Notation
from rulegen.ruleset.reading import keys, values
from rulegen.ruleset.reading.report import Mistake, Report
from rulegen.ruleset.reading.spelling import fold, match, suggestion
from rulegen.ruleset.sources.decoding import cleaned, from_system
from rulegen.ruleset.yaml.file import read_yaml
from rulegen.ruleset.yaml.nodes import Items, MappingNode, Node, Scalar, is_blank

# Option → value. `points` goes by the families' keys here, since a later file may change the deck.
Changes: TypeAlias = Mapping[str, Placed[Any]]
SET_FLAG = Place("--set")


def rules_from(changes: Changes, deck: NamedDeck) -> Rules:
    given = {key: change.value for key, change in changes.items()}
    points = given.pop("points", {})
    numbered = tuple((number, points[each.key]) for number, each in enumerate(deck.families) if each.key in points)
    return Rules(points=numbered, **given)


@dataclass(frozen=True)
class RulesReader:
    notation: Notation
    report: Report

    def table(self, node: Node) -> Changes:
        changes = {}
        for key, value in values.fields(node, "rules", keys.RULES, self.report).items():
            with self.report.catching(option=key):
                changes[key] = Placed(self._option(key, value), value.place)
        return changes

    def setting(self, setting: str) -> tuple[str, Placed[Any]]:
        """One `KEY=VALUE`."""
        word, _, text = cleaned(from_system(setting), SET_FLAG).partition("=")
        if not text.strip():
            raise Mistake("set_needs_value", SET_FLAG, word=setting)
        key = match(word, keys.RULES)
        if key is None:
            raise Mistake("unknown_option", SET_FLAG, word=word, hint=suggestion(word, keys.RULES), allowed=keys.RULES)
        node: Node = Scalar(text, SET_FLAG)
        if key in ("deal", "points", "head_start") and (":" in text or "{" in text):
            table = text.strip().removeprefix("{").removesuffix("}").replace(":", ": ")
            node = _at_flag(read_yaml("{" + table + "}", SET_FLAG.file, self.report))
        return key, Placed(self._option(key, node), SET_FLAG)

    def _option(self, key: str, node: Node) -> object:
        option = OPTIONS[key]
        if isinstance(option.default, bool):
            return values.switch(node, key)
        if option.choices:
            return values.choice(node, key, [str(choice) for choice in option.choices])
        if key == "deal":
            return self._deal(node)
        if key == "points":
            return self._points(node)
        if key == "head_start":
            return self._head_start(node)
        if key == "jokers":
            return 0 if values.means_nothing(node) else values.number(node, key, 0, MOST_JOKERS)
        if key == "refill":
            return "deal" if fold(values.line(node, key)) == "deal" else values.number(node, key, 0, or_word="deal")
        if key == "rounds":
            return None if values.means_nothing(node) else values.number(node, key, 1, limits.ROUNDS, or_word="none")
        return None if fold(values.line(node, key)) == "family" else values.number(node, key, 2)

    def _deal(self, node: Node) -> tuple[DealRow, ...]:
        if not isinstance(node, MappingNode):
            return (DealRow(2, MOST_PLAYERS, _cards_each(node)),)
        rows: list[DealRow] = []
        for written, value in node.entries:
            with self.report.catching(option="deal"):
                seats = values.players(written, "deal")
                if shared := [count for count in seats if any(row.fewest <= count <= row.most for row in rows)]:
                    raise Mistake("deal_overlaps", written.place, count=shared[0])
                if not is_blank(value):
                    rows.append(DealRow(seats[0], seats[-1], _cards_each(value)))
        return tuple(sorted(rows))

    def _points(self, node: Node) -> dict[str, int]:
        points: dict[str, int] = {}
        lines: dict[str, int] = {}
        for written, value in values.entries(node, "points"):
            with self.report.catching(option="points"):
                family = self.notation.family(written, "points")
                if family in lines:
                    raise Mistake("twice", written.place, key=family, first=lines[family])
                lines[family] = written.place.line or 1
                if not is_blank(value):
                    points[family] = values.number(value, "points", 0)
        return points

    def _head_start(self, node: Node) -> int | tuple[tuple[str, int], ...] | None:
        if not isinstance(node, MappingNode):
            return None if values.means_nothing(node) else values.number(node, "head_start", 0, or_word="none") or None
        named = []
        lines: dict[str, int] = {}
        for written, value in node.entries:
            with self.report.catching(option="head_start"):
                name = values.line(written, "head_start")
                if name.casefold() in lines:
                    raise Mistake("twice", written.place, key=name, first=lines[name.casefold()])
                lines[name.casefold()] = written.place.line or 1
                if not is_blank(value) and (points := values.number(value, "head_start", 0)):
                    named.append((name, points))
        return tuple(named) or None


def _cards_each(node: Node) -> int | Literal["all"]:
    return "all" if fold(values.line(node, "deal")) == "all" else values.number(node, "deal", 1, or_word="all")


def _at_flag(node: Node) -> Node:
    """A flag has no lines."""
    if isinstance(node, MappingNode):
        return MappingNode(
            tuple((replace(key, place=SET_FLAG), _at_flag(value)) for key, value in node.entries), SET_FLAG
        )
    return Items((), SET_FLAG) if isinstance(node, Items) else replace(node, place=SET_FLAG)
