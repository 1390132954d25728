"""The sheets' language, the paper, and which documents are in the kit and in the preview."""

from dataclasses import dataclass
from typing import get_args

from rulegen.kit import DOCUMENTS, choose_documents
from rulegen.language import languages, phrasebook
from rulegen.print_choices import Paper
from rulegen.web.form.fields import Edit, one_of
from rulegen.web.review import Review
from rulegen.web.work import BadRequest, Work

SWITCHES = ("large_print", "ink_saver", "backs")


@dataclass(frozen=True)
class Printing:
    """`documents` are those that these rules can have, each with whether it is in the kit."""

    language: str
    languages: dict[str, str]
    paper: Paper
    switches: dict[str, bool]
    documents: dict[str, bool]
    shown: str
    papers: tuple[Paper, ...] = get_args(Paper)


def printing(work: Work, review: Review) -> Printing:
    documents = _documents(work, review)
    switches = {name: work.switches.get(name, False) for name in SWITCHES if name != "backs" or documents["deck"]}
    names = {code: phrasebook(code).name for code in languages()}
    return Printing(review.ruleset.language, names, work.paper, switches, documents, shown_document(work, review))


def chosen_documents(work: Work, review: Review) -> tuple[str, ...]:
    return tuple(name for name, is_chosen in _documents(work, review).items() if is_chosen)


def shown_document(work: Work, review: Review) -> str:
    chosen = chosen_documents(work, review)
    return work.shown if work.shown in chosen or not chosen else chosen[0]


def _documents(work: Work, review: Review) -> dict[str, bool]:
    usual = _usual_documents(work, review)
    possible = [name for name in DOCUMENTS if name != "house-rules" or name in usual]
    return {name: work.documents.get(name, name in usual) for name in possible}


def _usual_documents(work: Work, review: Review) -> list[str]:
    """While nothing can be printed, the list stays as it last was."""
    return [each.name for each in choose_documents(review.verified)] if review.verified else work.usual_documents


def note_usual_documents(work: Work, review: Review) -> None:
    work.usual_documents = _usual_documents(work, review)


def edit_printing(edit: Edit, work: Work) -> None:
    match edit.parts:
        case ["language"]:
            work.tree["language"] = one_of(edit.value, languages())
        case ["paper"]:
            work.paper = get_args(Paper)[get_args(Paper).index(one_of(edit.value, get_args(Paper)))]
        case ["switch", name]:
            work.switches[one_of(name, SWITCHES)] = bool(edit.value)
        case ["document", name]:
            work.documents[one_of(name, DOCUMENTS)] = bool(edit.value)
            work.shown = name if edit.value else work.shown
        case ["shown"]:
            work.shown = one_of(edit.value, DOCUMENTS)
        case _:
            raise BadRequest
