"""How much room a text takes, known before anything is laid out. All sizes are in the caller's unit."""

import re
import unicodedata
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from rulegen.content.text import Line, Span, plain
from rulegen.problems import InputError, Problem
from rulegen.render.fonts import metrics

Weight: TypeAlias = Literal["text", "bold", "display"]

LEADING = 1.15
_EMOJI_WIDTH = 1270
_SLACK = 1.02  # kerning is not counted, and may widen a text a little


@lru_cache(maxsize=4096)  # each layout that is weighed measures the same lines
def text_width(text: str, size: float, weight: Weight = "text") -> float:
    widths = metrics()[weight]
    return size / 1000 * sum(widths.get(character) or _fallback_width(character) for character in text)


def _fallback_width(character: str) -> int:
    if unicodedata.category(character) in ("Mn", "Cf"):
        return 0
    return int(metrics()["bold"].get(character, _EMOJI_WIDTH))


def wrapped(text: str, size: float, room: float, weight: Weight = "text") -> list[str]:
    """The text's lines. A word that is wider than the room is broken."""
    room /= _SLACK
    lines: list[str] = []
    for word in filter(None, text.replace("\n", " ").split(" ")):
        if lines and text_width(f"{lines[-1]} {word}", size, weight) <= room:
            lines[-1] += f" {word}"
            continue
        lines.append("")
        for character in word:
            if lines[-1] and text_width(lines[-1] + character, size, weight) > room:
                lines.append("")
            lines[-1] += character
    return lines


class Fitted(NamedTuple):
    size: float
    lines: list[str]

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * LEADING


def shrunk(text: str, width: float, height: float, largest: float, least: float, weight: Weight = "text") -> Fitted:
    """The largest size at which the text fits with its words whole; else the least, whether it fits or not."""
    widest_word = max((text_width(word, 1, weight) for word in re.split("[ \n]", text)), default=0) * _SLACK
    size = min(largest, width / widest_word * 0.999) if widest_word else largest
    while size > least:
        fitted = Fitted(size, wrapped(text, size, width, weight))
        if fitted.height <= height + 0.001:
            return fitted
        size *= 0.94
    return Fitted(least, wrapped(text, least, width, weight))


def fitted(line: Line, width: float, height: float, largest: float, least: float, weight: Weight = "text") -> Fitted:
    """As `shrunk`, but a text that does not fit at the least size is refused."""
    result = shrunk(plain(line), width, height, largest, least, weight)
    if result.height > height + 0.001:
        raise too_long(*line)
    return result


def too_long(*texts: Span) -> InputError:
    """The error for texts that do not fit together. It blames the longest that the user wrote."""
    culprit = max(texts, key=lambda span: (span.place is not None, len(span.text)))
    text = " ".join(culprit.text.split())
    excerpt = text if len(text) <= 70 else text[:70] + "…"
    return InputError(Problem("printing.does_not_fit", {"text": excerpt}, culprit.place))
