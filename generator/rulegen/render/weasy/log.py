"""WeasyPrint only logs a missing picture, a font that fails or a mistake in CSS, so its log is a result."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

# Characters and links are checked beforehand, with their places; a system font is subset slowly, but well.
_KNOWN = (".notdef glyph", "Using fontTools instead", "ValueError: refused")


@contextmanager
def logged() -> Iterator[list[str]]:
    """The lines that are logged meanwhile."""
    lines: list[str] = []

    def note(record: logging.LogRecord) -> bool:
        if record.levelno >= logging.WARNING and not any(known in record.getMessage() for known in _KNOWN):
            lines.append(record.getMessage()[:300])
        return True

    logging.getLogger("weasyprint").addFilter(note)
    try:
        yield lines
    finally:
        logging.getLogger("weasyprint").removeFilter(note)
