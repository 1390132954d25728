"""The options as questions with answers to pick from. Figures are picked too, so that few can be mistyped."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Any

from rulegen.engine import OPTIONS
from rulegen.messages import catalogue, message
from rulegen.questions import COMMON_DISPUTES, QUESTION_ORDER
from rulegen.ruleset import Ruleset, spell_option
from rulegen.web.form.fields import table_in

TABLE = "table"
_FIXED_ANSWERS = {"deal": (TABLE, "all"), "refill": ("1", "deal", "0"), "rounds": ("none", "1")}
_NUMBERS = {"deal": range(1, 14), "refill": range(2, 11), "rounds": range(2, 21)}
_FIRST_NUMBER = {"deal": 5, "refill": 3, "rounds": 5}


@dataclass(frozen=True)
class Answer:
    """One with `numbers` is "another number", and its `value` is the one picked among them."""

    value: str
    text: str
    is_chosen: bool
    is_usual: bool
    numbers: tuple[str, ...] = ()


@dataclass(frozen=True)
class Figure:
    """A row of the deal's table, picked among `numbers`, or of the points, which is typed."""

    field: str
    label: str
    value: str
    numbers: tuple[str, ...] = ()


@dataclass(frozen=True)
class Question:
    key: str
    text: str
    help: str
    answers: tuple[Answer, ...]
    figures: tuple[Figure, ...]
    is_changed: bool

    @property
    def is_common(self) -> bool:
        return self.key in COMMON_DISPUTES


def questions(tree: dict[str, Any], ruleset: Ruleset, troubled: Collection[str], language: str) -> list[Question]:
    """Those that can matter, and those that a problem stands beside."""
    keys = [key for key in QUESTION_ORDER if key in ruleset.setting.options_that_matter or key in troubled]
    return [_question(key, tree, ruleset, language) for key in keys]


def usual_value(ruleset: Ruleset, key: str) -> str | None:
    """What the option would be with this deck if the file did not set it."""
    if ruleset.parent is None or key == "points":
        return None
    return spell_option(replace(ruleset, rules=replace(ruleset.parent.rules, points=())), key)


def kind_of(value: str) -> str:
    """The answer that a spelled value belongs to."""
    return TABLE if value.startswith("{") else value


def answer_text(key: str, value: str, language: str) -> str:
    answers: dict[str, str] = catalogue("options", language)[key]["answers"]
    return answers.get(kind_of(value)) or answers["number"].format(n=value)


def _question(key: str, tree: dict[str, Any], ruleset: Ruleset, language: str) -> Question:
    words = catalogue("options", language)[key]
    own, usual = spell_option(ruleset, key), usual_value(ruleset, key)
    if key == "points":
        return Question(key, words["question"], words["help"], (), _points(tree, ruleset, language), False)
    values = _values(key, ruleset)
    answers = [
        Answer(value, answer_text(key, value, language), value == kind_of(own), value == kind_of(usual or ""))
        for value in values
    ]
    if key in _NUMBERS:
        answers.append(_other_number(key, values, own, usual or "", language))
    figures = _deal(ruleset, language) if kind_of(own) == TABLE else ()
    return Question(key, words["question"], words["help"], tuple(answers), figures, usual not in (None, own))


def _values(key: str, ruleset: Ruleset) -> tuple[str, ...]:
    if key == "set_size":
        sizes = {*ruleset.deck.shape.set_sizes, ruleset.setting.set_size}
        return tuple(map(str, sorted(sizes, reverse=True)))
    return _FIXED_ANSWERS.get(key) or tuple(str(choice).lower() for choice in OPTIONS[key].choices)


def _other_number(key: str, taken: Collection[str], own: str, usual: str, language: str) -> Answer:
    figures = [value for value in (own, usual) if value.isdecimal() and value not in taken]
    value = figures[0] if figures else str(_FIRST_NUMBER[key])
    numbers = tuple(map(str, sorted({*_NUMBERS[key], *map(int, figures)})))
    return Answer(value, message(f"page.rules.number.{key}", language), value == own, value == usual, numbers)


def _deal(ruleset: Ruleset, language: str) -> tuple[Figure, ...]:
    figures = []
    for seats in ruleset.players:
        dealt = str(ruleset.rules.dealt(seats) or "")
        numbers = dict.fromkeys([*map(str, _NUMBERS["deal"]), dealt, "all"])
        figures.append(Figure(f"deal.{seats}", message("page.rules.seats", language, n=seats), dealt, tuple(numbers)))
    return tuple(figures)


def _points(tree: dict[str, Any], ruleset: Ruleset, language: str) -> tuple[Figure, ...]:
    points = typed_points(tree, ruleset)
    return tuple(
        Figure(f"points.{number}", family.name.in_language(language) if family.name else family.key, points[family.key])
        for number, family in enumerate(ruleset.deck.families)
    )


def typed_points(tree: dict[str, Any], ruleset: Ruleset) -> dict[str, str]:
    """Each family's figure as it was typed: while one cannot be read, the ruleset has none of them."""
    written = table_in(table_in(tree, "rules"), "points")
    worth = zip(ruleset.deck.families, ruleset.setting.family_points, strict=True)
    return {family.key: str(written.get(family.key, points)) for family, points in worth}
