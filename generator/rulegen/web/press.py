"""Makes the PDFs, on one thread of its own, since WeasyPrint's fonts and style sheets are shared."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import lru_cache

from rulegen.kit import BuildOptions, make_kit
from rulegen.print_choices import PRINT_CHOICES
from rulegen.problems import Problem
from rulegen.render import Style, page_images
from rulegen.web.review import Review


@dataclass(frozen=True)
class Printout:
    pdf: bytes
    pages: int
    warnings: tuple[Problem, ...]


class Press:
    """Remembers the last few printouts, so that a document is laid out once for all its pages."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "press")
        self._remembered = lru_cache(maxsize=12)(_printout)

    def print(self, review: Review, documents: tuple[str, ...], style: Style) -> Printout:
        """The documents in one PDF."""
        return self._thread.submit(self._remembered, review, documents, style).result()

    def page(self, review: Review, document: str, style: Style, number: int, width: int) -> tuple[Printout, bytes]:
        """With a JPEG picture of one page, counted from 0. Past the last page the picture is empty."""

        def printed_and_drawn() -> tuple[Printout, bytes]:
            printout = self._remembered(review, (document,), style)
            pages = [number] if number < printout.pages else []
            return printout, b"".join(page_images(printout.pdf, width=width, pages=pages, kind="JPEG"))

        return self._thread.submit(printed_and_drawn).result()


def _printout(review: Review, documents: tuple[str, ...], style: Style) -> Printout:
    assert review.verified is not None
    kit = make_kit(review.verified, BuildOptions(documents, {key: getattr(style, key) for key in PRINT_CHOICES}))
    name = "kit.pdf" if len(documents) > 1 else f"{documents[0]}.pdf"
    return Printout(kit.files[name], kit.pages[name], kit.warnings)
