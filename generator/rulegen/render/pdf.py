"""Documents as PDF. The kit reuses their pages."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rulegen.pango import require_weasyprint
from rulegen.problems import Problem
from rulegen.render.assets import AssetStore
from rulegen.render.document import HtmlDocument, documents_of
from rulegen.render.fit import Attempt, best_attempt
from rulegen.render.frame import title_of
from rulegen.render.imposition import two_sided
from rulegen.render.inventory import photos_in
from rulegen.render.job import Job, Rendered, Style
from rulegen.render.weasy.boxes import filled_share, overflowing_texts

if TYPE_CHECKING:
    from rulegen.render.weasy.typesetter import Typesetter


def pdf_files(jobs: Sequence[Job], style: Style, *, with_kit: bool) -> Rendered:
    require_weasyprint()
    from rulegen.render.weasy.typesetter import typesetting

    documents, warnings = documents_of(jobs, style, AssetStore(for_screen=False))
    with typesetting([document.stylesheets for document in documents]) as typesetter:
        laid: dict[str, Attempt] = {}
        written: dict[str, bytes] = {}
        # The documents with the fewest photos come first, while the photos are being read.
        for each in sorted(documents, key=lambda each: len(photos_in(each.job.sheet))):
            name = f"{each.job.name}.pdf"
            fit, document, *_ = laid[name] = lay_out(each, typesetter)
            written[name] = typesetter.write(document, two_sided=fit.sides == 2)
        laid = {name: laid[name] for name in (f"{job.name}.pdf" for job in jobs)}
        files = {name: written[name] for name in laid}
        pages = {name: each.fit.all_pages or len(each.document.pages) for name, each in laid.items()}
        two_sided_files = [name for name, each in laid.items() if each.fit.sides == 2]
        if with_kit and len(jobs) > 1:
            if style.print_shop:  # its cards are no sheets for a printer at home
                laid.pop("deck.pdf", None)
            all_pages = [page for each in laid.values() for page in each.document.pages]
            if two_sided_files:
                blank = typesetter.blank_page(documents[0].theme.width, documents[0].theme.height)
                all_pages = two_sided(((each.document.pages, each.fit.sides == 1) for each in laid.values()), blank)
                two_sided_files.append("kit.pdf")
            kit = typesetter.joined(next(iter(laid.values())).document, all_pages, title_of(jobs[0].sheet))
            files["kit.pdf"], pages["kit.pdf"] = typesetter.write(kit, two_sided=bool(two_sided_files)), len(all_pages)
        warnings += typesetter.warnings()
    notices = [Problem("printing.two_sided", {"files": tuple(two_sided_files)})] if two_sided_files else []
    return Rendered(files, pages, tuple(warnings), tuple(notices))


def lay_out(document: HtmlDocument, typesetter: "Typesetter") -> Attempt:
    """In the best layout that fits."""

    def attempt(number: int, more_css: str) -> Attempt:
        article, fit = document.article(number)
        laid = typesetter.lay_out(document.page([article]), [*document.css(fit.layout), more_css], fit.page_order)
        overflow = next(filter(None, map(overflowing_texts, laid.pages)), [])
        return Attempt(fit, laid, overflow, list(map(filled_share, laid.pages)))

    return best_attempt(document.job.sheet, attempt, document.theme.height)
