"""A user's SVG picture, without its scripts, its metadata and its links to other files."""

import re
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

_SVG = "{http://www.w3.org/2000/svg}"
_DROPPED = {f"{_SVG}{name}" for name in ("script", "metadata", "foreignObject")}
_EMBEDDED = re.compile(r"#|data:image/(?:png|jpe?g|gif|webp)[;,]")
_CSS_LINK = re.compile(r"""@import[^;]*;?|url\(\s*+["']?+(?!#|data:)[^)]*\)""", re.IGNORECASE)
_MOST_SHAPES = 20_000  # `use` can multiply a few lines into millions


def cleaned_svg(data: bytes) -> tuple[bytes, tuple[str, ...]]:
    """The picture, and the links that were taken out. Raises `ValueError` or `SyntaxError` if it cannot be drawn."""
    try:
        root = ElementTree.fromstring(data)
    except LookupError as error:
        raise ValueError("unknown encoding") from error
    for element in root.iter():
        if not element.tag.startswith("{"):
            element.tag = _SVG + element.tag
    if root.tag != f"{_SVG}svg":
        raise ValueError("not an SVG picture")
    links: list[str] = []
    _clean(root, links)
    _count_shapes(root, {f"#{element.get('id')}": element for element in root.iter()}, {})
    size = [re.fullmatch(r"([\d.]+)(?:px)?", root.get(side, "")) for side in ("width", "height")]
    if "viewBox" not in root.attrib and size[0] and size[1]:
        root.set("viewBox", f"0 0 {size[0][1]} {size[1][1]}")
    return ElementTree.tostring(root), tuple(link[:80] for link in dict.fromkeys(links))[:5]


def _link(element: Element) -> str:
    return next((value.strip() for name, value in element.items() if name.endswith("href")), "#")


def _clean(element: Element, links: list[str]) -> None:
    def without_links(css: str) -> str:
        links.extend(_CSS_LINK.findall(css))
        return _CSS_LINK.sub("", css)

    for name, value in list(element.items()):
        if name.startswith("on") or (name.startswith("{") and not name.endswith("href")):
            del element.attrib[name]
        else:
            element.set(name, without_links(value))
    if element.tag == f"{_SVG}style":
        element.text = without_links(element.text or "")
    for child in list(element):
        if child.tag == f"{_SVG}a":
            child.tag = f"{_SVG}g"
            child.attrib = {name: value for name, value in child.items() if not name.endswith("href")}
        if child.tag in _DROPPED or not child.tag.startswith(_SVG):
            element.remove(child)
        elif not _EMBEDDED.match(_link(child)):
            links.append(_link(child))
            element.remove(child)
        else:
            _clean(child, links)


def _count_shapes(element: Element, by_id: dict[str, Element], counted: dict[Element, int]) -> int:
    if element not in counted:
        counted[element] = _MOST_SHAPES  # met again while it is counted, it uses itself
        used = [by_id[_link(element)]] if _link(element) in by_id else []
        counted[element] = 1 + sum(_count_shapes(part, by_id, counted) for part in [*element, *used])
    if counted[element] >= _MOST_SHAPES:
        raise ValueError("too many shapes")
    return counted[element]
