"""A PDF's pages as pictures."""

from collections.abc import Iterable
from contextlib import closing
from io import BytesIO
from threading import Lock

_PDFIUM = Lock()  # PDFium is not thread-safe, not even across documents


def page_images(pdf: bytes, *, width: int, pages: Iterable[int] | None = None) -> list[bytes]:
    """PNG files `width` pixels wide. `pages` are counted from 0; the default is all of them."""
    import pypdfium2

    files = []
    with _PDFIUM, closing(pypdfium2.PdfDocument(pdf)) as document:
        for index in range(len(document)) if pages is None else pages:
            with closing(document[index]) as page:
                # PDFium rounds the size up.
                scale = (width - 0.01) / page.get_width()
                with closing(page.render(scale=scale, rev_byteorder=True)) as bitmap:
                    file = BytesIO()
                    bitmap.to_pil().save(file, "PNG", compress_level=2)
            files.append(file.getvalue())
    return files
