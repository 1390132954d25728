"""A theme's named values: colours, sizes and fonts, which CSS and art use as `var(--name)`."""

import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from rulegen.problems import InputError, Place, Problem
from rulegen.render.colours import read_colour, readable, shade
from rulegen.render.fonts import font_in

PT = 25.4 / 72
_MILLIMETRES = {"mm": 1, "cm": 10, "in": 25.4, "pt": PT, "px": 25.4 / 96, "": 1}
_VARIABLE = re.compile(r"var\(\s*--([\w-]+)\s*(?:,(?:[^()]|\([^()]*\))*)?\)")
_LENGTH = re.compile(r"(\d+\.?\d*|\.\d+)(mm|cm|in|pt|px|r?em|%|)")
_BROWSER_SIZE = 12 * PT
_LARGEST = 65  # two such margins leave next to nothing of A5
_TEXT_SIZES = ("body", "small", "least", "least-title", "leading", "tight-leading")


class Token(NamedTuple):
    """As it is written. `kind` is the table of `theme.toml` that it belongs in."""

    kind: str
    value: Any
    place: Place

    def unreadable(self, name: str) -> InputError:
        kind = self.kind if self.kind in ("colours", "sizes") else "other"
        wrong = {"name": name, "word": str(self.value).strip()[:80]}
        return InputError(Problem(f"printing.unreadable_token.{kind}", wrong, self.place))


def fill(text: str, value_of: Callable[[str], str | None]) -> str:
    """With each known `var()` replaced. WeasyPrint is slow to do that in CSS, and cannot in SVG."""
    return _VARIABLE.sub(lambda match: value_of(match[1]) or match[0], text)


def millimetres(length: str, em: float = _BROWSER_SIZE) -> float:
    """A plain number stays as it is. Raises `ValueError`."""
    if not (match := _LENGTH.fullmatch(length)):
        raise ValueError(length)
    return float(match[1]) * {**_MILLIMETRES, "em": em, "rem": em, "%": em / 100}[match[2]]


def resolve(tokens: Mapping[str, Token]) -> dict[str, str]:
    """Each token as CSS, with colours as `#rrggbb` and lengths in millimetres."""
    values: dict[str, str] = {}

    def value_of(name: str, users: tuple[str, ...] = ()) -> str:
        if name not in values:
            token = tokens[name]
            try:
                if name in users:
                    raise ValueError("it is defined by itself")
                values[name] = _value(name, token, lambda other: value_of(other, (*users, name)))
            except (ValueError, KeyError, TypeError):
                raise token.unreadable(name) from None
        return values[name]

    return {name: value_of(name) for name in tokens}


def _value(name: str, token: Token, value_of: Callable[[str], str]) -> str:
    kind, value, _ = token
    if isinstance(value, dict):
        base = read_colour(value_of(value["of"]))
        if "contrast" in value:
            return readable(base, value["contrast"])
        return shade(base, **{key: value[key] for key in value.keys() - {"of"}})
    if isinstance(value, bool):
        return str(value).lower()
    text = fill(" ".join(value) if isinstance(value, list) else str(value), value_of).strip()
    if kind == "colours":
        colours = re.findall(r"\w+\([^)]*\)|[^\s,]+", text) if name == "families" else [text]
        return " ".join(each if each == "transparent" else read_colour(each) for each in colours or [""])
    if kind == "sizes":
        length = millimetres(text, millimetres(value_of("body")) if name != "body" else _BROWSER_SIZE)
        if not (0.5 if name in _TEXT_SIZES else 0) <= length <= _LARGEST:
            raise ValueError(length)
        # Rounded up, so that a least size stays one.
        return text if text[-1].isdigit() else f"{length + 0.00005:.4f}mm"
    return font_in(text) if kind == "fonts" else text
