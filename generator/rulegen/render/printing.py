"""Documents as PDF: each is laid out in the first of its layouts that fits, and the kit reuses the pages."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from copy import copy
from typing import TYPE_CHECKING, Any, NamedTuple

from markupsafe import Markup

from rulegen.content.text import Span
from rulegen.pango import require_weasyprint
from rulegen.problems import InputError
from rulegen.render.album import Album
from rulegen.render.draft import Draft, drafts_of, title_of
from rulegen.render.inventory import texts_in
from rulegen.render.job import Job, Progress, Rendered, Style
from rulegen.render.measuring import too_long
from rulegen.render.overflow import filled_share, overflowing_texts

if TYPE_CHECKING:
    from rulegen.render.typesetter import Typesetter


class _Proof(NamedTuple):
    article: Markup
    document: Any


def pdf_files(jobs: Sequence[Job], style: Style, progress: Progress | None, *, with_kit: bool) -> Rendered:
    require_weasyprint()
    album = Album("printing")
    drafts, warnings = drafts_of(jobs, style, album, progress)
    with _typesetting(drafts, album, style) as typesetter:
        documents = {f"{draft.job.name}.pdf": _best_proof(draft, typesetter).document for draft in drafts}
        if with_kit and len(jobs) > 1:
            documents["kit.pdf"] = _kit(list(documents.values()), title_of(jobs[0].sheet))
        files = {name: typesetter.write(document) for name, document in documents.items()}
        warnings += typesetter.warnings()
    return Rendered(files, {name: len(document.pages) for name, document in documents.items()}, tuple(warnings))


def standalone_html(job: Job, style: Style) -> str:
    require_weasyprint()
    album = Album("standalone")
    (draft,), _ = drafts_of([job], style, album)
    with _typesetting([draft], album, style) as typesetter:
        proof = _best_proof(draft, typesetter)
    return draft.page([proof.article], "\n".join([*(font.rule() for font in sorted(draft.fonts())), *draft.css()]))


def _typesetting(drafts: Sequence[Draft], album: Album, style: Style) -> AbstractContextManager["Typesetter"]:
    from rulegen.render.typesetter import typesetting

    needed = frozenset(font for draft in drafts for font in draft.fonts())
    # A system's font can be 20 MB, so where one may be used, the fonts are subset.
    whole = style.templates is None and not any(draft.theme.fonts.lacking for draft in drafts)
    return typesetting(needed, album, style.templates, whole_fonts=whole)


def _best_proof(draft: Draft, typesetter: "Typesetter") -> _Proof:
    css = draft.css()
    too_many_pages, overflow = [], []
    for layout in draft.plan.layouts:
        article = draft.article(layout)
        proof = _Proof(article, typesetter.lay_out(draft.page([article]), css))
        if texts := next(filter(None, map(overflowing_texts, proof.document.pages)), None):
            overflow = texts
        elif _will_do(proof.document.pages, draft.plan.pages):
            return proof
        else:
            too_many_pages.append(proof)
    if not too_many_pages:
        raise _blame(draft, overflow)
    return min(too_many_pages, key=lambda proof: len(proof.document.pages))


def _will_do(pages: list[Any], most: int | None) -> bool:
    if most is None:
        return len(pages) == 1 or filled_share(pages[-1]) > 0.25
    # Far past its pages, as with a hundred notes, a denser layout is not worth the wait.
    return len(pages) <= most or len(pages) > most * 2 + 2


def _blame(draft: Draft, pieces: list[str]) -> InputError:
    """The overflowing lines are pieces of the sheet's texts, and those know their places."""
    longest = max(pieces, key=len)
    sources = [
        span
        for span in texts_in(draft.job.sheet)
        if span.place and span.text and (longest in span.text or span.text in longest)
    ]
    return too_long(Span(" ".join(pieces)), *sources)


def _kit(documents: list[Any], title: str) -> Any:
    kit = documents[0].copy([page for document in documents for page in document.pages])
    kit.metadata = copy(kit.metadata)
    kit.metadata.title = title or kit.metadata.title
    return kit
