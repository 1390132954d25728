"""Text into HTML and CSS, where it must stay text."""

import re
from base64 import b64encode

from markupsafe import Markup, escape

from rulegen.content.text import Line, Span

_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
_TAGS = {"plain": "span", "strong": "strong", "speech": "b"}


def printable(text: str) -> str:
    return _CONTROLS.sub("", text)


def line_html(line: Line) -> Markup:
    return Markup("".join(map(_span_html, line)))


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


def data_url(svg: str) -> str:
    """For a background, which a screen reader passes over."""
    return f"url(data:image/svg+xml;base64,{b64encode(svg.encode()).decode()})"
