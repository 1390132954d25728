"""Text into HTML and CSS, where it must stay text."""

import re

from markupsafe import Markup, escape

from rulegen.content.text import Line, Span

_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
_SPACE_BEFORE_EMPHASIS = re.compile(r" (<(?:strong|em|b)(?: lang=[^>]*)?>)")
_TAGS = {"plain": "span", "strong": "strong", "speech": "b"}


def printable(text: str) -> str:
    return _CONTROLS.sub("", text)


def line_html(line: Line) -> Markup:
    return Markup(evenly_breaking("".join(map(_span_html, line))))


def evenly_breaking(html: str) -> str:
    """Moves a space into the emphasis that follows it.

    WeasyPrint leaves one word alone on a line when the text would fit there but for a space at its end.
    """
    return _SPACE_BEFORE_EMPHASIS.sub(r"\1 ", html).rstrip(" ")


def _span_html(span: Span) -> str:
    if span.style == "plain" and not span.language:
        return escape(span.text)
    language = f' lang="{escape(span.language)}"' if span.language else ""
    return f"<{_TAGS[span.style]}{language}>{escape(span.text)}</{_TAGS[span.style]}>"


def css_string(text: str) -> str:
    return '"' + re.sub(r"""[\x00-\x1f"'\\<>&]""", lambda match: f"\\{ord(match[0]):06x} ", printable(text)) + '"'


def mm(length: float) -> str:
    """Rounded up, so that a least size stays one."""
    return f"{length + 0.0005:.3f}mm"
