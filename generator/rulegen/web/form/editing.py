"""Hands each answer to the part of the form that it belongs to."""

from collections.abc import Iterable

from rulegen.problems import Problem
from rulegen.ruleset import Ruleset, presets
from rulegen.ruleset.reading import keys
from rulegen.web.form.cards import CardEditor
from rulegen.web.form.deck import choose_deck
from rulegen.web.form.fields import Edit, list_in, one_of, put, table_in
from rulegen.web.form.notes import edit_notes
from rulegen.web.form.printing import edit_printing
from rulegen.web.form.rules import edit_rules
from rulegen.web.form.table import edit_table
from rulegen.web.store import Store
from rulegen.web.work import Work

_WITH_RULES = ("rules", "summary", "house-rules", "picture-rules", "player-aids")
_WITH_NAMES = ("scoreboard", "tally-cards")


def apply(edit: Edit, work: Work, ruleset: Ruleset, store: Store, language: str) -> None:
    """`ruleset` is the work's before the edit. The preview turns to a document on which the answer shows."""
    match edit.parts[0]:
        case "game":
            work.tree["extends"] = one_of(edit.value, presets())
            _show(work, _WITH_RULES)
        case "rule" | "deal" | "points":
            edit_rules(edit, work.tree, ruleset)
            _show(work, (*_WITH_RULES, *_WITH_NAMES))
        case "note":
            edit_notes(edit, work.tree, ruleset.language)
            _show(work, _WITH_RULES)
        case "names" | "title" | "call" | "players":
            edit_table(edit, work.tree, ruleset)
            _show(work, _WITH_NAMES if edit.field == "names" else _WITH_RULES)
        case "deck":
            choose_deck(edit.value, work, ruleset, language)
            _show(work, ("deck",))
        case "family" | "card":
            CardEditor(work, store, ruleset.language, language).edit(edit)
            _show(work, ("deck",))
        case "leave_out":
            _leave_out(edit, work)
        case _:
            edit_printing(edit, work)
    if "extends" in work.tree and not work.files.get(work.name):
        work.tree = dict(sorted(work.tree.items(), key=lambda entry: _place_in_a_file(entry[0])))


def _place_in_a_file(key: str) -> int:
    """A file that was made here has its keys in the usual order, whatever the order of the answers."""
    return keys.TOP.index(key) if key in keys.TOP else len(keys.TOP)


def _show(work: Work, documents: tuple[str, ...]) -> None:
    if work.shown not in documents:
        work.shown = documents[0]


def _leave_out(edit: Edit, work: Work) -> None:
    """The cure for an opened file's example or variant that the new answers have made false."""
    tree = work.tree
    if edit.field == "leave_out.example":
        put(
            tree, "examples", [each for index, each in enumerate(list_in(tree, "examples")) if str(index) != edit.value]
        )
    elif edit.field == "leave_out.variant":
        put(tree, "variants", {name: each for name, each in table_in(tree, "variants").items() if name != edit.value})
    else:
        one_of(edit.field, ["leave_out.points"])
        put(tree, "rules", {key: value for key, value in table_in(tree, "rules").items() if key != "points"})


def blame(edit: Edit, work: Work, errors: Iterable[Problem]) -> None:
    """A problem that several answers share stays beside the one that brought it on."""
    part = edit.parts[0]
    places = {"rule": edit.field, "deal": "rule.deal", "points": "rule.points", "family": "deck", "card": "deck"}
    field = places.get(part, part if part in ("game", "deck", "players") else "")
    work.blame = {error.kind: work.blame.get(error.kind, field) for error in errors}
