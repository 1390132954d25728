"""Reads worked examples. Whether they are possible, or true, is for `verify` to say."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import TypeVar

from rulegen.ruleset import limits
from rulegen.ruleset.cards import CardName
from rulegen.ruleset.examples.model import Claims, Example, Placed, Result, Step, is_reader
from rulegen.ruleset.examples.notation import Notation
from rulegen.ruleset.reading import keys, values
from rulegen.ruleset.reading.report import Mistake, Report
from rulegen.ruleset.reading.spelling import caseless, suggestion
from rulegen.ruleset.reading.texts import TextReader
from rulegen.ruleset.yaml.nodes import Node, Scalar, is_blank

T = TypeVar("T")


@dataclass(frozen=True)
class ExampleReader:
    notation: Notation
    texts: TextReader
    report: Report
    asks_for_cards: bool
    count: Counter[str] = field(default_factory=Counter)  # the limits are on a whole file, its variants included
    players: dict[str, str] = field(default_factory=dict)  # of the example being read: identity → spelling

    def examples(self, node: Node) -> tuple[Example, ...]:
        written = values.items(node)
        self.count["examples"] += len(written)
        if self.count["examples"] > limits.EXAMPLES:
            raise Mistake("limit.examples", node.place, limit=limits.EXAMPLES)
        return self.report.each(lambda example: replace(self, players={})._example(example), written)

    def _example(self, node: Node) -> Example:
        given = values.fields(node, "examples", keys.EXAMPLE, self.report)
        result = values.fields(given["result"], "result", keys.RESULT, self.report) if "result" in given else {}
        if "hands" in given:
            self._seat(given["hands"], "hands")
        elif "sets" not in result or "hands" in result or given.keys() & {"stock", "laid", "steps"}:
            raise Mistake("example_needs_hands", node.place)
        else:
            self._seat(result["sets"], "sets")
        titles = self.report.each(lambda key: self.texts.plain(given[key], key), given.keys() & {"title"})
        return Example(
            title=titles[0] if titles else None,
            hands=self._by_player(given, "hands", self._cards, blank=()),
            stock=self._claim(given, "stock", self._cards),
            laid=self._by_player(given, "laid", self._families),
            steps=self._steps(given["steps"]) if "steps" in given else (),
            result=Result(
                hands=self._by_player(result, "hands", self._cards),
                sets=self._by_player(result, "sets", lambda count, key: values.number(count, key, 0)),
                winners=self._claim(result, "winners", self._winners),
            ),
            youngest=self._claim(given, "youngest", self._by_age),
            place=node.place,
        )

    def _seat(self, node: Node, key: str) -> None:
        for written, _ in values.entries(node, key):
            if not (name := values.line(written, key)):
                raise Mistake("expected.text", written.place, key=key)
            self.players.setdefault(_identity(name), name)
        if not self.players:
            raise Mistake("example_needs_hands", node.place)

    def _steps(self, node: Node) -> tuple[Step, ...]:
        written = values.items(node)
        before, self.count["steps"] = self.count["steps"], self.count["steps"] + len(written)
        if before <= limits.STEPS < self.count["steps"]:
            self.report.refuse("limit.steps", node.place, limit=limits.STEPS)
        return self.report.each(self._step, written) if self.count["steps"] <= limits.STEPS else ()

    def _step(self, node: Node) -> Step:
        given = values.fields(node, "steps", keys.STEP, self.report)
        target = self._claim(given, "ask", self._player)
        wanted = self._claim(given, "for", self._wanted)
        what_if = self._claim(given, "what_if", self._what_if)
        step = Step(
            target=target.value if target else "",
            wanted=wanted.value if wanted else "",
            by=self._claim(given, "by", self._player),
            allowed=self._claim(given, "allowed", values.switch),
            claims=self._claims(given),
            what_if=what_if.value if what_if else None,
            place=node.place,
        )
        for key in ("ask", "for"):
            values.required(given, key, node.place)
        return step

    def _what_if(self, node: Node, key: str) -> Claims:
        given = values.fields(node, key, keys.CLAIMS, self.report)
        claims = self._claims(given)
        if "draws" not in given:
            raise Mistake("what_if_needs_draws", node.place)
        return claims

    def _claims(self, given: dict[str, Node]) -> Claims:
        return Claims(
            gets=self._claim(given, "gets", self._cards),
            draws=self._claim(given, "draws", self._cards),
            lays=self._claim(given, "lays", self._families),
            next=self._claim(given, "next", self._player_or_nobody),
            over=self._claim(given, "over", values.switch),
        )

    def _claim(self, given: dict[str, Node], key: str, read: Callable[[Node, str], T]) -> Placed[T] | None:
        if key in given:
            with self.report.catching():
                return Placed(read(given[key], key), given[key].place)
        return None

    def _by_player(
        self, given: dict[str, Node], key: str, read: Callable[[Node, str], T], blank: T | None = None
    ) -> dict[str, Placed[T]]:
        """`blank` is the value of a name with nothing after it, where leaving the name out would unseat a player."""
        found: dict[str, Placed[T]] = {}
        lines: dict[str, int] = {}

        def add(entry: tuple[Scalar, Node]) -> None:
            written, value = entry
            name = self._player(written, key)
            if name in lines:
                raise Mistake("twice", written.place, key=name, first=lines[name])
            lines[name] = written.place.line or 1
            if not is_blank(value):
                found[name] = Placed(read(value, key), written.place)
            elif blank is not None:
                found[name] = Placed(blank, written.place)

        if key in given:
            with self.report.catching():
                self.report.each(add, values.entries(given[key], key))
        return found

    def _player(self, node: Node, key: str) -> str:
        name = values.line(node, key)
        if _identity(name) not in self.players:
            seated = tuple(self.players.values())[: limits.NAMES]
            raise Mistake("unknown_player", node.place, word=name, hint=suggestion(name, seated), allowed=seated)
        return self.players[_identity(name)]

    def _means_nobody(self, node: Node, key: str) -> bool:
        return values.means_nothing(node) and _identity(values.line(node, key)) not in self.players

    def _player_or_nobody(self, node: Node, key: str) -> str | None:
        return None if self._means_nobody(node, key) else self._player(node, key)

    def _winners(self, node: Node, key: str) -> tuple[str, ...]:
        names = () if self._means_nobody(node, key) else values.words(node)
        return self.report.each(lambda name: self._player(name, key), names)

    def _by_age(self, node: Node, key: str) -> tuple[str, ...]:
        names = self.report.each(lambda name: self._player(name, key), values.words(node))
        if repeated := [name for at, name in enumerate(names) if name in names[:at]]:
            raise Mistake("twice", node.place, key=repeated[0], first=node.place.line or 1)
        return names

    def _wanted(self, node: Node, key: str) -> str | CardName:
        return self.notation.wanted(node, asks_for_cards=self.asks_for_cards)

    def _cards(self, node: Node, key: str) -> tuple[CardName, ...]:
        return self.notation.cards(node, key, self.report)

    def _families(self, node: Node, key: str) -> tuple[str, ...]:
        return self.notation.families(node, key, self.report)


def _identity(name: str) -> str:
    return "" if is_reader(name) else f"player {caseless(name)}"
