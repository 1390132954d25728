"""The whole form as HTML, with all that the browser needs to know about the work."""

from collections.abc import Sequence
from pathlib import PurePosixPath
from typing import Any

from rulegen.messages import catalogue
from rulegen.problems import Problem
from rulegen.web.form.deck import deck_editor
from rulegen.web.form.games import chosen_game, games
from rulegen.web.form.notes import STANCES, note_boxes
from rulegen.web.form.notices import notices
from rulegen.web.form.printing import chosen_documents, printing
from rulegen.web.form.questions import questions
from rulegen.web.form.table import table
from rulegen.web.html import filled
from rulegen.web.review import Review
from rulegen.web.work import Work


def view(
    work: Work, review: Review, language: str, *, errors: Sequence[Problem] = (), warnings: Sequence[Problem] = ()
) -> dict[str, Any]:
    """`errors` and `warnings` are those of the layout, which come later than the review's."""
    ruleset = review.ruleset
    errors = [*review.errors, *errors]
    if not chosen_documents(work, review):
        errors.append(Problem("page.print.no_documents"))
    placed = notices(work, review.outline, errors, [*review.warnings, *warnings], language)
    troubled = {field.removeprefix("rule.") for field in placed if field.startswith("rule.")}
    parts = {
        "notices": placed,
        "games": games(language),
        "game": chosen_game(work),
        "file": PurePosixPath(work.name).name,
        "questions": questions(work.tree, ruleset, troubled, language),
        "notes": note_boxes(work.tree, ruleset.language),
        "stances": STANCES,
        "topics": catalogue("options", language)["topics"],
        "table": table(work.tree, ruleset),
        "deck": deck_editor(work, ruleset),
        "printing": printing(work, review),
        "printable": not errors,
    }
    return {
        "work": work.packed(),
        "files": list(dict.fromkeys(work.files.values())),
        "printable": not errors,
        "answers": filled("answers.html", language, **parts),
        "controls": filled("controls.html", language, **parts),
    }
