"""Every document, in the order of the kit."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from difflib import get_close_matches

from rulegen.content.sheets import Sheet
from rulegen.problems import InputError, Place, Problem
from rulegen.prose import ProseContext
from rulegen.prose.sheets.class_plan import class_plan
from rulegen.prose.sheets.deck import answer_key, box, deck_sheets
from rulegen.prose.sheets.diploma import diploma
from rulegen.prose.sheets.house_rules import house_rules
from rulegen.prose.sheets.picture_rules import picture_rules
from rulegen.prose.sheets.rules import rule_sheet
from rulegen.prose.sheets.scoreboard import scoreboard
from rulegen.prose.sheets.summary import player_aids, summary
from rulegen.prose.sheets.tally_cards import tally_cards
from rulegen.verification import Verified

_WHY_NOT = {"house-rules": "commands.no_house_rules"}  # a program may know this problem by its kind


@dataclass(frozen=True)
class Document:
    """Its template is `NAME.html`. `by_default` says whether a kit has it without being asked for it.

    Where it is not possible, the message `printing.impossible.NAME` says why.
    """

    name: str
    content: Callable[[ProseContext], Sheet]
    by_default: Callable[[Verified], bool] = lambda _: False
    is_possible: Callable[[Verified], bool] = lambda _: True


DOCUMENTS: dict[str, Document] = {
    document.name: document
    for document in (
        Document("rules", rule_sheet, lambda _: True),
        Document("summary", summary, lambda _: True),
        Document("scoreboard", scoreboard, lambda _: True),
        Document("tally-cards", tally_cards, lambda _: True),
        Document("house-rules", house_rules, lambda game: game.has_house_rules, lambda game: game.has_house_rules),
        Document("picture-rules", picture_rules),
        Document("player-aids", player_aids),
        Document("class-plan", class_plan, lambda game: game.ruleset.is_class, lambda game: game.ruleset.is_class),
        Document("answer-key", answer_key, lambda game: game.ruleset.deck.pairs, lambda game: game.ruleset.deck.custom),
        Document("diploma", diploma),
        Document("deck", deck_sheets, lambda game: game.ruleset.deck.custom),
        Document("box", box),
    )
}


def choose_documents(verified: Verified, only: Iterable[str] = ()) -> tuple[Document, ...]:
    """The named documents; with no names, those under the ruleset's `print`; else those that the ruleset calls for."""
    names, place = dict.fromkeys(only), Place("--only")
    if not names:
        names, place = dict.fromkeys(verified.ruleset.documents), verified.ruleset.places.get("print", place)
    if not names:
        return tuple(document for document in DOCUMENTS.values() if document.by_default(verified))
    if unknown := [_unknown(name, place) for name in names if name not in DOCUMENTS]:
        raise InputError(*unknown)
    if impossible := [name for name in names if not DOCUMENTS[name].is_possible(verified)]:
        raise InputError(
            *(Problem(_WHY_NOT.get(name, f"printing.impossible.{name}"), place=place) for name in impossible)
        )
    return tuple(document for document in DOCUMENTS.values() if document.name in names)


def _unknown(name: str, place: Place) -> Problem:
    if nearest := get_close_matches(name, DOCUMENTS, n=1):
        return Problem("commands.misspelt_document", {"name": name, "nearest": nearest[0]}, place)
    return Problem("commands.unknown_document", {"name": name, "known": tuple(DOCUMENTS)}, place)
