"""Who sits at the table, and what they call the game."""

from dataclasses import dataclass
from typing import Any

from rulegen.engine.options import MOST_PLAYERS
from rulegen.language import phrasebook
from rulegen.ruleset import Ruleset
from rulegen.ruleset.reading.texts import with_commas
from rulegen.ruleset.reading.values import parted
from rulegen.web.form.fields import Edit, list_in, number_in, put, retyped, table_in, text_in
from rulegen.web.work import BadRequest

SEATS = range(2, MOST_PLAYERS + 1)


@dataclass(frozen=True)
class Table:
    """The usual title and call are what is printed while the boxes are empty."""

    names: str
    title: str
    usual_title: str
    call: str
    usual_call: str
    players: range
    seats: range = SEATS


def table(tree: dict[str, Any], ruleset: Ruleset) -> Table:
    language, usual = ruleset.language, ruleset.parent or ruleset
    names = [text_in(name, language) for name in list_in(tree, "names")] if "names" in tree else ruleset.names
    return Table(
        ", ".join(names),
        text_in(tree.get("title"), language),
        usual.title.in_language(language),
        text_in(table_in(tree, "terms").get("call"), language),
        usual.terms.call.in_language(language) if usual.terms.call else phrasebook(language).words["call"],
        ruleset.players,
    )


def edit_table(edit: Edit, tree: dict[str, Any], ruleset: Ruleset) -> None:
    match edit.parts:
        case ["names"]:
            put(tree, "names", parted(with_commas(edit.value)))
            if ruleset.parent and ruleset.parent.names:
                tree.setdefault("names", [])
        case ["title"]:
            _retype(tree, "title", edit.value, ruleset.language)
        case ["call"]:
            terms = table_in(tree, "terms")
            _retype(terms, "call", edit.value, ruleset.language)
            put(tree, "terms", terms)
        case ["players", "fewest"]:
            fewest = number_in(edit.value, SEATS)
            _seat(tree, ruleset, range(fewest, max(fewest, ruleset.players[-1]) + 1))
        case ["players", "most"]:
            most = number_in(edit.value, SEATS)
            _seat(tree, ruleset, range(min(most, ruleset.players[0]), most + 1))
        case _:
            raise BadRequest


def _retype(tree: dict[str, Any], key: str, typed: str, language: str) -> None:
    text = retyped(tree.get(key), language, typed.strip())
    put(tree, key, {code: each for code, each in text.items() if each} if isinstance(text, dict) else text)


def _seat(tree: dict[str, Any], ruleset: Ruleset, players: range) -> None:
    spelled = f"{players[0]}-{players[-1]}" if len(players) > 1 else str(players[0])
    put(tree, "players", None if ruleset.parent and ruleset.parent.players == players else spelled)
