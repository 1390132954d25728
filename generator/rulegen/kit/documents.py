"""Every document, in the order of the kit."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from difflib import get_close_matches

from rulegen import prose
from rulegen.content.sheets import Sheet
from rulegen.problems import InputError, Place, Problem
from rulegen.verification import Verified

_WHY_NOT = {"house-rules": "commands.no_house_rules"}  # a program may know this problem by its kind


def _always(_: Verified) -> bool:
    return True


def _never(_: Verified) -> bool:
    return False


def _has_house_rules(verified: Verified) -> bool:
    return verified.has_house_rules


def _has_own_deck(verified: Verified) -> bool:
    return verified.ruleset.deck.custom


def _has_pairs(verified: Verified) -> bool:
    return verified.ruleset.deck.pairs


def _has_class(verified: Verified) -> bool:
    return len(verified.ruleset.tables) > 1


@dataclass(frozen=True)
class Document:
    """Its template is `NAME.html`. `by_default` says whether a kit has it without being asked for it.

    Where it is not possible, the message `printing.impossible.NAME` says why.
    """

    name: str
    content: Callable[[prose.ProseContext], Sheet]
    by_default: Callable[[Verified], bool] = _never
    is_possible: Callable[[Verified], bool] = _always


DOCUMENTS: dict[str, Document] = {
    document.name: document
    for document in (
        Document("rules", prose.rule_sheet, _always),
        Document("summary", prose.summary, _always),
        Document("scoreboard", prose.scoreboard, _always),
        Document("tally-cards", prose.tally_cards, _always),
        Document("house-rules", prose.house_rules, _has_house_rules, _has_house_rules),
        Document("picture-rules", prose.picture_rules),
        Document("player-aids", prose.player_aids),
        Document("class-plan", prose.class_plan, _has_class, _has_class),
        Document("answer-key", prose.answer_key, _has_pairs, _has_own_deck),
        Document("diploma", prose.diploma),
        Document("deck", prose.deck_sheets, _has_own_deck),
        Document("box", prose.box),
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
