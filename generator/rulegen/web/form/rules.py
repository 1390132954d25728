"""Puts the answers about the rules into the tree, which holds only those that differ from the usual game."""

from itertools import groupby
from typing import Any

from rulegen.engine import OPTIONS
from rulegen.engine.options import MOST_PLAYERS
from rulegen.ruleset import Ruleset
from rulegen.web.form.fields import Edit, number_in, one_of, position, put, table_in
from rulegen.web.form.questions import TABLE, kind_of, typed_points, usual_value
from rulegen.web.work import BadRequest


def edit_rules(edit: Edit, tree: dict[str, Any], ruleset: Ruleset) -> None:
    match edit.parts:
        case ["rule", key]:
            is_usual = edit.value == kind_of(usual_value(ruleset, one_of(key, OPTIONS)) or "")
            _set(tree, key, None if is_usual else _deal(ruleset, {}) if edit.value == TABLE else edit.value)
        case ["deal", seats]:
            _set(tree, "deal", _deal(ruleset, {number_in(seats, range(2, MOST_PLAYERS + 1)): edit.value}))
        case ["points", family]:
            if (number := position(family, ruleset.deck.families)) is not None:
                _set(tree, "points", _points(tree, ruleset, number, edit.value.strip() or "1"))
        case _:
            raise BadRequest


def _set(tree: dict[str, Any], key: str, value: object) -> None:
    rules = table_in(tree, "rules")
    if value is None:
        rules.pop(key, None)
    else:
        rules[key] = value
    put(tree, "rules", rules)


def _deal(ruleset: Ruleset, changes: dict[int, str]) -> dict[str, str]:
    """A row for each run of table sizes that get the same number of cards."""

    def cards(seats: int) -> str:
        return changes.get(seats, str(ruleset.rules.dealt(seats) or ""))

    table = {}
    for each, run in groupby(ruleset.players, cards):
        fewest, *more = run
        if each:
            table[f"{fewest}-{more[-1]}" if more else str(fewest)] = each
    return table


def _points(tree: dict[str, Any], ruleset: Ruleset, changed: int, typed: str) -> dict[str, str]:
    points = typed_points(tree, ruleset) | {ruleset.deck.families[changed].key: typed}
    return {key: value for key, value in points.items() if value != "1"}
