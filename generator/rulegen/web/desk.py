"""What the server does with a piece of work. It keeps no sessions: every request brings the whole of it."""

from base64 import b64encode
from collections.abc import Sequence
from typing import Any

from rulegen.messages import message
from rulegen.problems import InputError
from rulegen.ruleset.sources.folder_name import folder_name
from rulegen.web.form import Edit, apply, blame, view
from rulegen.web.form.printing import chosen_documents, note_usual_documents, shown_document
from rulegen.web.press import Press
from rulegen.web.review import Review, Reviewer
from rulegen.web.store import Store
from rulegen.web.work import Work


class Unprintable(Exception):
    """With the view that says why."""

    def __init__(self, view: dict[str, Any]) -> None:
        super().__init__()
        self.view = view


class Desk:
    def __init__(self) -> None:
        self.store = Store()
        self.review = Reviewer(self.store).review
        self._press = Press()

    def edited(self, work: Work, edits: Sequence[Edit], language: str) -> dict[str, Any]:
        """Changes the work, and gives the form as it then stands."""
        review = self.review(work)
        for edit in edits:
            apply(edit, work, review.ruleset, self.store, language)
            review = self.review(work)
            blame(edit, work, review.errors)
        note_usual_documents(work, review)
        return view(work, review, language)

    def page(self, work: Work, number: int, width: int, language: str) -> dict[str, Any]:
        """One page of the shown document. Where laying it out gave warnings, a `view` has them in their places."""
        review = self._printable(work, language)
        document = shown_document(work, review)
        try:
            printout, image = self._press.page(review, document, work.style, number, width)
        except InputError as error:
            raise Unprintable(view(work, review, language, errors=error.problems)) from None
        label = message(f"page.documents.{document}.name", language)
        return {
            "image": f"data:image/jpeg;base64,{b64encode(image).decode()}",
            "description": message("page.preview.page", language, document=label, page=number + 1, of=printout.pages),
            "count": printout.pages,
            "view": view(work, review, language, warnings=printout.warnings) if printout.warnings else None,
        }

    def pdf(self, work: Work, *, whole_kit: bool, language: str) -> tuple[str, bytes]:
        """The name and bytes of the kit, or of the shown document."""
        review = self._printable(work, language)
        documents = chosen_documents(work, review) if whole_kit else (shown_document(work, review),)
        try:
            printout = self._press.print(review, documents, work.style)
        except InputError as error:
            raise Unprintable(view(work, review, language, errors=error.problems)) from None
        name = folder_name(review.ruleset.title.in_language(review.ruleset.language))
        if not whole_kit:
            name += " - " + message(f"page.documents.{documents[0]}.name", language)
        return f"{name}.pdf", printout.pdf

    def _printable(self, work: Work, language: str) -> Review:
        review = self.review(work)
        if review.verified is None or not chosen_documents(work, review):
            raise Unprintable(view(work, review, language))
        return review
