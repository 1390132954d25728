"""Accepts an SVG only if it is whole in itself: drawing it must need no other file and no address."""

import re
from xml.parsers import expat

from rulegen.problems import Place
from rulegen.ruleset import limits
from rulegen.ruleset.reading.report import Mistake

# An SVG inside the SVG would go unchecked, so only photos may be embedded.
_INSIDE = re.compile(r"#|data:image/(?:png|jpe?g|gif|webp)[;,]", re.IGNORECASE)
_URL = re.compile(r"""url\(\s*["']?\s*([^"')]{0,100})""", re.IGNORECASE)
# A backslash could spell `url` or `@import` in CSS escapes.
_IMPORT = re.compile(r"@import|\\", re.IGNORECASE)
_STYLED = {"style", "fill", "stroke", "filter", "mask", "clip-path", "marker-start", "marker-mid", "marker-end"}
_DEEPEST = 100


def check_svg(data: bytes, name: str, place: Place) -> None:
    if len(data) > limits.SVG_BYTES:
        raise Mistake("limit.bytes", place, file=name, limit=f"{limits.SVG_BYTES // limits.MB} MB")
    unreadable = Mistake("picture.unreadable", place, file=name)
    open_tags: list[str] = []
    styles: list[str] = []

    def refuse(reference: str) -> None:
        raise Mistake("picture.refers", place, file=name, word=reference)

    def start(tag: str, attributes: dict[str, str]) -> None:
        open_tags.append(tag.rpartition(" ")[2])
        if open_tags[0] != "svg" or len(open_tags) > _DEEPEST:
            raise unreadable
        for attribute, value in attributes.items():
            if attribute.rpartition(" ")[2] in ("href", "src", "base") and not _INSIDE.match(value.strip()):
                refuse(value)
            if attribute in _STYLED or _URL.search(value):
                check_style(value)

    def check_style(css: str) -> None:
        for url in _URL.findall(css):
            if not _INSIDE.match(url):
                refuse(url)
        if found := _IMPORT.search(css):
            refuse(css[found.start() :][:80])

    parser = expat.ParserCreate(namespace_separator=" ")
    parser.StartElementHandler = start
    parser.EndElementHandler = lambda tag: open_tags.pop()
    parser.CharacterDataHandler = lambda text: styles.append(text) if "style" in open_tags else None
    parser.EntityDeclHandler = lambda entity, *details: refuse(f"<!ENTITY {entity}>")
    parser.ProcessingInstructionHandler = lambda target, text: refuse(text) if target == "xml-stylesheet" else None
    try:
        parser.Parse(data, True)
    except (expat.ExpatError, ValueError, LookupError):
        raise unreadable from None
    check_style("".join(styles))
