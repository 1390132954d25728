"""The names `layout`, `frame`, `album` and `name`, for templates that were written for the first release.

They are answered from what the shipped template of the same document has worked out.
"""

from collections.abc import Callable, Mapping
from functools import cached_property
from pathlib import Path
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

from markupsafe import Markup

from rulegen.content.text import Span
from rulegen.render.templating import shipped_templates

if TYPE_CHECKING:
    from rulegen.render.stylesheets import Stylesheets

_SMALL_MASTHEAD = "small masthead"
_RELEASED_MASTHEAD_WIDTH = 46


def css_between(own: Path) -> str | None:
    """What stands between the shipped style sheet and a user's of that time; None if the user's stands alone.

    Cards and tally boxes were drawings then, so it has no rules for them, and it draws a ring before each member.
    """
    between = {"deck": ".deck .members > .member::before{content:none}", "tally-cards": ""}
    return between.get(own.stem) if own.parent.name == "css" else None


def released_names(name: str, names: Mapping[str, Any], stylesheets: "Stylesheets") -> dict[str, Any]:
    def background(svg: str) -> str:
        if svg == _SMALL_MASTHEAD:
            return f"{stylesheets.art('border')},{stylesheets.art('mascot')}"
        return stylesheets.assets.background(svg)

    album = SimpleNamespace(background=background, picture=stylesheets.assets.picture)
    frame = SimpleNamespace(**vars(names["frame"]), art_scale=names["theme"].masthead_width / _RELEASED_MASTHEAD_WIDTH)
    return {"name": name, "album": album, "frame": frame, "layout": _Layout(name, names)}


class _Layout:
    """The shipped template is run only if one of these names is used."""

    def __init__(self, name: str, names: Mapping[str, Any]) -> None:
        self._name, self._names = name, names

    @cached_property
    def _values(self) -> dict[str, Any]:
        self._names["fit"].every_page = True
        shipped = shipped_templates().run(f"{self._name}.html", **self._names)
        self._names["fit"].on_page_one = ""  # the released templates mark no element so
        common = {"snug": False, "masthead": _SMALL_MASTHEAD, "game": (Span(self._names["game"]),)}
        adapter = _ADAPTERS.get(self._name, lambda *_: {})
        return {**common, **shipped.layout, **adapter(shipped, self._names["theme"])}

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or name not in self._values:
            raise AttributeError(name)
        return self._values[name]


def _rules(shipped: Any, theme: Any) -> dict[str, Any]:
    return {
        "facts": shipped.fact_widths,
        "closing_in_columns": shipped.closing_in_columns,
        "more": [SimpleNamespace(kind=kind, sections=sections) for kind, sections in shipped.groups],
        "running_head": _SMALL_MASTHEAD if shipped.layout["roomy"] else "",
    }


def _scoreboard(shipped: Any, theme: Any) -> dict[str, Any]:
    pages = [
        SimpleNamespace(
            **{**board, "names": list(zip(board["names"], board["sizes"], strict=True))}, checked=board["check"]
        )
        for board in shipped.boards
    ]
    return {"pages": pages, "first_column": shipped.first_column, "last_column": shipped.last_column}


def _tally_cards(shipped: Any, theme: Any) -> dict[str, Any]:
    def size(owner: Any) -> float:
        room = (shipped.name_width, theme.mascot_height)
        return float(theme.measurer.fit(owner.name, *room, theme.player_name, theme.body, "display").size)

    pages = shipped.grid.pages([(owner, size(owner)) for owner in shipped.owners])
    return {"pages": pages, "boxes": Markup(shipped.boxes), "blank": shipped.name_line}


def _deck(shipped: Any, theme: Any) -> dict[str, Any]:
    """A card is now one piece of HTML, so its `art` has its words too."""
    pages = [
        [SimpleNamespace(art=shipped.front(card), colour=theme.colour_of(card.face), words=()) for card in cards]
        for cards in shipped.sheets
    ]
    return {"grid": shipped.grid, "pages": pages, "back": shipped.back() if theme.style.backs else ""}


_ADAPTERS: dict[str, Callable[[Any, Any], dict[str, Any]]] = {
    "rules": _rules,
    "scoreboard": _scoreboard,
    "tally-cards": _tally_cards,
    "deck": _deck,
}
