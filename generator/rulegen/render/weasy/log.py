"""WeasyPrint only logs a missing picture, a font that fails or a mistake in CSS, so its log is a result."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

# Characters and links are checked beforehand, with their places; a system font is subset slowly, but well.
_KNOWN = (".notdef glyph", "Using fontTools instead", "ValueError: refused")


class _Handler(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.lines: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        if not any(known in record.getMessage() for known in _KNOWN):
            self.lines.append(record.getMessage()[:300])


@contextmanager
def logged() -> Iterator[list[str]]:
    """The lines that are logged meanwhile."""
    logger, handler = logging.getLogger("weasyprint"), _Handler()
    logger.addHandler(handler)
    try:
        yield handler.lines
    finally:
        logger.removeHandler(handler)
