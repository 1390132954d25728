"""Every document, in the order of the kit."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from difflib import get_close_matches

from rulegen import prose
from rulegen.content.sheets import Sheet
from rulegen.problems import InputError, Place, Problem
from rulegen.verification import Verified


@dataclass(frozen=True)
class Document:
    """`by_default` says whether a kit has the document without being asked for it."""

    name: str
    content: Callable[[prose.ProseContext], Sheet]
    template: str
    by_default: Callable[[Verified], bool]


DOCUMENTS: dict[str, Document] = {
    document.name: document
    for document in (
        Document("rules", prose.rule_sheet, "rules.html", lambda _: True),
        Document("summary", prose.summary, "summary.html", lambda _: True),
        Document("scoreboard", prose.scoreboard, "scoreboard.html", lambda _: True),
        Document("tally-cards", prose.tally_cards, "tally-cards.html", lambda _: True),
        Document("house-rules", prose.house_rules, "house-rules.html", lambda verified: verified.has_house_rules),
        Document("picture-rules", prose.picture_rules, "picture-rules.html", lambda _: False),
        Document("player-aids", prose.player_aids, "player-aids.html", lambda _: False),
        Document("deck", prose.deck_sheets, "deck.html", lambda verified: verified.ruleset.deck.custom),
    )
}


def choose_documents(verified: Verified, only: Iterable[str] = ()) -> tuple[Document, ...]:
    """The named documents, or with no names those that the ruleset calls for."""
    names = dict.fromkeys(only)
    if not names:
        return tuple(document for document in DOCUMENTS.values() if document.by_default(verified))
    if unknown := [_unknown(name) for name in names if name not in DOCUMENTS]:
        raise InputError(*unknown)
    if "house-rules" in names and not verified.has_house_rules:
        raise InputError(Problem("commands.no_house_rules", place=Place("--only")))
    return tuple(document for document in DOCUMENTS.values() if document.name in names)


def _unknown(name: str) -> Problem:
    if nearest := get_close_matches(name, DOCUMENTS, n=1):
        return Problem("commands.misspelt_document", {"name": name, "nearest": nearest[0]}, Place("--only"))
    return Problem("commands.unknown_document", {"name": name, "known": tuple(DOCUMENTS)}, Place("--only"))
