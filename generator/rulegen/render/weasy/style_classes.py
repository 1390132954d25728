"""Turns `style` attributes into classes. WeasyPrint computes one style for all elements that are alike and have alike
parents, but it takes no two `style` attributes for alike.
"""

import re
from html import unescape

_STYLED = re.compile(r'<(\w+)(?: class="([^"]*)")?([^<>]*?) style="([^"]*)"')


def with_style_classes(html: str) -> str:
    """Only for the shipped templates, which write `class` first and have no style sheet in the page.

    The classes win as the attributes did, since WeasyPrint ranks the page's own CSS above that which it is handed.
    """
    names: dict[str, str] = {}

    def with_class(tag: re.Match[str]) -> str:
        element, classes, rest, style = tag.groups("")
        name = names.setdefault(style, f"style-{len(names)}")
        return f'<{element} class="{classes} {name}"{rest}'

    body = _STYLED.sub(with_class, html)
    css = "".join(f".{name}{{{unescape(style)}}}" for style, name in names.items())
    return body.replace("</head>", f"<style>{css}</style></head>", 1)
