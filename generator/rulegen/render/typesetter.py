"""WeasyPrint, set up once and kept from fetching anything. Import it only after `require_weasyprint`."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from mimetypes import guess_type
from pathlib import Path
from threading import Lock
from typing import Any
from urllib.parse import urlsplit
from urllib.request import DataHandler, OpenerDirector, url2pathname

from weasyprint import CSS, HTML, URLFetcher
from weasyprint.text.fonts import FontConfiguration
from weasyprint.urls import URLFetcherResponse

from rulegen.problems import Place, Problem
from rulegen.render import fonts
from rulegen.render.album import Album
from rulegen.render.finishing import finish
from rulegen.render.fonts import Font
from rulegen.render.job import PDF_OPTIONS
from rulegen.render.repainting import Drawings, paint_once

_WEASYPRINT = Lock()  # Pango's font maps and the parsed style sheets are shared


class _Fetcher(URLFetcher):  # type: ignore[misc]
    """Serves the album, `data:` URLs, the shipped fonts and the user's template folder. It has no network handlers."""

    def __init__(self, album: Album | None = None, folder: Path | None = None) -> None:
        OpenerDirector.__init__(self)
        self.add_handler(DataHandler())
        self._fail_on_errors = False
        self._album = album
        self._folders = [path.resolve() for path in (fonts.FOLDER, folder) if path]
        self.refused: list[str] = []

    def fetch(self, url: str, headers: object = None) -> Any:
        if self._album and (picture := self._album.files.get(url)):
            return URLFetcherResponse(url, picture.data, {"Content-Type": picture.media_type})
        if url.startswith("data:"):
            response = OpenerDirector.open(self, url)
            return URLFetcherResponse(url, response.read(), response.headers)
        if url.startswith("file:"):
            file = Path(url2pathname(urlsplit(url).path)).resolve()
            if any(map(file.is_relative_to, self._folders)):
                media_type = "font/ttf" if file.suffix == ".ttf" else guess_type(file.name)[0] or ""
                return URLFetcherResponse(url, file.read_bytes(), {"Content-Type": media_type})
        self.refused.append(url)
        raise ValueError("refused")


class _Log(logging.Handler):
    """WeasyPrint only logs a missing picture or a mistake in CSS, so its log is a result."""

    # Characters are checked beforehand, with their places; a system font is subset slowly, but well.
    _KNOWN = (".notdef glyph", "Using fontTools instead", "ValueError: refused")

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.lines: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        if not any(known in record.getMessage() for known in self._KNOWN):
            self.lines.append(record.getMessage()[:300])


def _font_configuration(needed: frozenset[Font]) -> Any:
    configuration = FontConfiguration()
    CSS(string="".join(font.rule() for font in sorted(needed)), font_config=configuration, url_fetcher=_Fetcher())
    return configuration


_shared_font_configuration = lru_cache(maxsize=6)(_font_configuration)


@lru_cache(maxsize=64)
def _shared_css(text: str) -> Any:
    return CSS(string=text, url_fetcher=_Fetcher())


class Typesetter:
    """With a `folder` of the user's own nothing is shared, since their CSS may add fonts, and their files change."""

    def __init__(self, needed: frozenset[Font], album: Album, folder: Path | None, *, whole_fonts: bool) -> None:
        self._options = {**PDF_OPTIONS, "full_fonts": whole_fonts}
        self._folder = folder
        self._base_url = folder.resolve().as_uri() + "/" if folder else None
        self._fetcher = _Fetcher(album, folder)
        self._fonts = _font_configuration(needed) if folder else _shared_font_configuration(needed)
        self._images = Drawings() if whole_fonts else {}
        self.log = _Log()

    def lay_out(self, html: str, css: Sequence[str]) -> Any:
        page = HTML(string=html, base_url=self._base_url, url_fetcher=self._fetcher)
        document = page.render(self._fonts, stylesheets=list(map(self._css, css)), cache=self._images, **self._options)
        if self._options["full_fonts"]:
            for laid_page in document.pages:
                paint_once(laid_page)
        return document

    def _css(self, text: str) -> Any:
        if self._folder is None:
            return _shared_css(text)
        return CSS(string=text, base_url=self._base_url, url_fetcher=self._fetcher, font_config=self._fonts)

    def write(self, document: Any) -> bytes:
        return bytes(document.write_pdf(finisher=finish, **self._options))

    def warnings(self) -> list[Problem]:
        place = Place(str(self._folder)) if self._folder else None
        refused = [
            Problem("printing.not_fetched", {"url": url[:200]}, place) for url in dict.fromkeys(self._fetcher.refused)
        ]
        return refused + [
            Problem("printing.layout_warning", {"text": line}, place) for line in dict.fromkeys(self.log.lines)
        ]


@contextmanager
def typesetting(
    needed: frozenset[Font], album: Album, folder: Path | None, *, whole_fonts: bool
) -> Iterator[Typesetter]:
    """A typesetter, for one thread at a time."""
    logger = logging.getLogger("weasyprint")
    with _WEASYPRINT:
        typesetter = Typesetter(needed, album, folder, whole_fonts=whole_fonts)
        logger.addHandler(typesetter.log)
        try:
            yield typesetter
        finally:
            logger.removeHandler(typesetter.log)
