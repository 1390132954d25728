"""The answers to an option's question, and the figures that some of them need."""

import json

from rulegen.cli.console import words
from rulegen.cli.new.prompts import ask_number
from rulegen.engine import OPTIONS
from rulegen.messages import catalogue
from rulegen.ruleset import Ruleset, limits, spell_option

_NUMBER, _TABLE = "(number)", "(table)"


def worded(key: str, value: str) -> str:
    """The answer that stands for a value, given as `--set` spells it."""
    answers: dict[str, str] = catalogue("options")[key]["answers"]
    if key == "points" and value == "{}":
        return answers["1"]
    if value in answers:
        return answers[value]
    if value.isdecimal():
        return answers["number"].format(n=value)
    rows = value.strip("{}").split(", ")
    if key == "deal":
        rows = [words("new.deal_row", players=row.partition(": ")[0], cards=row.partition(": ")[2]) for row in rows]
    return ", ".join(rows)


def offered(key: str, usual: Ruleset) -> dict[str, str]:
    """Each answer's value → its words, with the usual game's first."""
    values = {
        "set_size": [str(size) for size in reversed(usual.deck.shape.set_sizes)],
        "deal": ["all"],
        "refill": ["1", "deal", "0"],
        "rounds": ["none", "1"],
    }.get(key, [str(choice).lower() for choice in OPTIONS[key].choices])
    own = spell_option(usual, key)
    answers = {value: worded(key, value) for value in (own, *values)}
    answers[own] = words("new.usual", answer=answers[own])
    if key in ("deal", "refill", "rounds"):
        answers[_NUMBER] = words("new.other_number")
    if key in ("deal", "points"):
        answers[_TABLE] = words(f"new.table_of_{key}")
    return answers


def completed(key: str, answer: str, ruleset: Ruleset) -> str:
    """The answer's value, after asking for its figures if it has any."""
    if answer == _NUMBER:
        most = limits.ROUNDS if key == "rounds" else ruleset.deck.shape.size // 2
        return str(ask_number(words("new.how_many"), 1, most))
    if answer != _TABLE:
        return answer
    return json.dumps(_deal(ruleset) if key == "deal" else _points(ruleset), ensure_ascii=False)


def _deal(ruleset: Ruleset) -> dict[int, int]:
    table = {}
    for seats in ruleset.players:
        most = max(1, ruleset.deck.shape.size // seats)
        usual = min(ruleset.setting.largest_hand(seats), most)
        table[seats] = ask_number(words("new.cards_for", n=seats), 1, most, usual)
    return table


def _points(ruleset: Ruleset) -> dict[str, int]:
    table = {
        family.key: ask_number(words("new.points_for", family=family.key), 0, limits.LARGEST_NUMBER, usual)
        for family, usual in zip(ruleset.deck.families, ruleset.setting.family_points, strict=True)
    }
    return {family: points for family, points in table.items() if points != 1}
