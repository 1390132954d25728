"""The answers to an option's question, and the figures that some of them need."""

import json

from rulegen.cli.console import words
from rulegen.cli.new.prompts import ask_number
from rulegen.engine import OPTIONS
from rulegen.messages import catalogue
from rulegen.ruleset import Ruleset, spell_option

_NUMBER, _TABLE = "(number)", "(table)"
_MOST_ROUNDS = 20
_MOST_POINTS = 999


def worded(key: str, value: str) -> str:
    """The answer that stands for a value, given as `--set` spells it."""
    answers: dict[str, str] = catalogue("options")[key]["answers"]
    if key == "points" and value == "{}":
        return answers["1"]
    if value in answers:
        return answers[value]
    return answers["number"].format(n=value) if value.isdecimal() else f"{answers['table']}: {value}"


def offered(key: str, usual: Ruleset) -> dict[str, str]:
    """Each answer's value → its words, with the usual game's first."""
    members = usual.deck.shape.members
    values = {
        "set_size": [str(size) for size in range(members, 1, -1) if members % size == 0],
        "deal": ["all"],
        "refill": ["1", "deal", "0"],
        "rounds": ["1"],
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
    cards = ruleset.deck.shape.size
    if answer == _NUMBER:
        return str(ask_number(words("new.how_many"), 1, _MOST_ROUNDS if key == "rounds" else cards // 2))
    if answer != _TABLE:
        return answer
    if key == "deal":
        table = {
            str(seats): ask_number(words("new.cards_for", n=seats), 1, cards // seats) for seats in ruleset.players
        }
    else:
        table = {
            family.key: ask_number(words("new.points_for", family=family.key), 0, _MOST_POINTS, points)
            for family, points in zip(ruleset.deck.families, ruleset.setting.family_points, strict=True)
        }
    return json.dumps(table, ensure_ascii=False)
