"""What the server does with a form's state. It keeps no sessions: every request brings the whole state."""

from base64 import b64encode
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from typing import Any

from rulegen.kit import BuildOptions
from rulegen.messages import message
from rulegen.problems import InputError, Problem
from rulegen.ruleset.limits import KB, RULESET_BYTES
from rulegen.ruleset.sources.folder_name import folder_name
from rulegen.web.form import Edit, EditContext, apply, blame, view
from rulegen.web.form.families import card_number
from rulegen.web.form.printing import chosen_documents, follow_usual_documents, page_with_card, shown_document
from rulegen.web.form.sentences import plain_sentence
from rulegen.web.previews import PreviewRenderer
from rulegen.web.review import Review, Reviewer
from rulegen.web.state import BadRequest, FormState
from rulegen.web.store import FileStore

_SMALL_WIDTH = 400  # pixels, of a theme's page and of a single card


class Unprintable(Exception):
    """With the view that says why."""

    def __init__(self, view: dict[str, Any]) -> None:
        super().__init__()
        self.view = view


class FormService:
    def __init__(self) -> None:
        self.store = FileStore()
        self.review = Reviewer(self.store).review
        self.theme_picture = cache(self._draw_theme)
        self._previews = PreviewRenderer()

    def edit(self, state: FormState, edits: Sequence[Edit], language: str) -> dict[str, Any]:
        """Changes the state, and gives the form as it then stands, with the `page` that the last edit shows on."""
        context = EditContext(state, self.store, language)
        review = self._review_with_documents(state)
        for edit in edits:
            apply(edit, context, review)
            review = self._review_with_documents(state)
            blame(edit, state, review.errors)
        if review.size > RULESET_BYTES:  # such a file could be saved, but never opened
            raise InputError(Problem("page.trouble.too_much", {"limit": RULESET_BYTES // KB}))
        page = page_with_card(state, review, context.touched_card)
        return view(state, review, self.store, language) | {"sentences": context.sentences, "page": page}

    def draw_page(self, state: FormState, number: int, width: int, language: str) -> dict[str, Any]:
        """One page of the shown document. Where laying it out gave warnings, a `view` has them in their places."""
        with self._printing(state, language) as review:
            document = shown_document(state, review)
            page = self._previews.draw(review, BuildOptions((document,)), number, width)
        label = message(f"page.documents.{document}.name", language)
        warnings = page.kit.warnings
        return {
            "image": _data_address(page.jpeg),
            "description": message("page.preview.page", language, document=label, page=page.number + 1, of=page.pages),
            "page": page.number,
            "count": page.pages,
            "advice": " ".join(plain_sentence(notice, language) for notice in page.kit.notices),
            "view": view(state, review, self.store, language, warnings=warnings) if warnings else None,
        }

    def draw_card(self, state: FormState, language: str) -> dict[str, str]:
        """The card whose details are shown, as it is printed, with a print shop's bleed around it."""
        if (number := card_number(state, state.shown_details)) is None:
            raise BadRequest
        with self._printing(state, language) as review:
            options = BuildOptions(("deck",), {"print_shop": True, "backs": False})
            page = self._previews.draw(review, options, number, _SMALL_WIDTH)
        return {"image": _data_address(page.jpeg), "description": message("page.card.printed", language)}

    def make_pdf(self, state: FormState, *, whole_kit: bool, language: str) -> tuple[str, bytes]:
        """The name and bytes of the kit, or of the shown document."""
        with self._printing(state, language) as review:
            documents = chosen_documents(state, review) if whole_kit else (shown_document(state, review),)
            pdf = self._previews.make_pdf(review, documents)
        name = folder_name(review.title)
        if not whole_kit:
            name += " - " + message(f"page.documents.{documents[0]}.name", language)
        return f"{name}.pdf", pdf

    def _draw_theme(self, theme: str, language: str) -> bytes:
        state = FormState.new(language)
        review = self.review(replace(state, tree={**state.tree, "look": {"theme": theme}}))
        return self._previews.draw(review, BuildOptions(("summary",)), 0, _SMALL_WIDTH).jpeg

    def _review_with_documents(self, state: FormState) -> Review:
        follow_usual_documents(state, self.review(state))
        return self.review(state)

    @contextmanager
    def _printing(self, state: FormState, language: str) -> Iterator[Review]:
        review = self.review(state)
        if review.verified is None or not chosen_documents(state, review):
            raise Unprintable(view(state, review, self.store, language))
        try:
            yield review
        except InputError as error:
            raise Unprintable(view(state, review, self.store, language, errors=error.problems)) from None


def _data_address(jpeg: bytes) -> str:
    return f"data:image/jpeg;base64,{b64encode(jpeg).decode()}"
