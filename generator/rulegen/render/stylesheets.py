"""The CSS of a document: shipped files with the theme's values filled in, and the user's own on top."""

import re
from collections.abc import Iterable
from dataclasses import asdict, replace
from pathlib import Path

from rulegen.content.sheets import Sheet
from rulegen.problems import InputError, Place, Problem
from rulegen.render.drawing.masthead import draw_masthead
from rulegen.render.drawing.pen import Pen
from rulegen.render.fonts import in_monochrome
from rulegen.render.job import Style
from rulegen.render.layout.frame import TOP, Frame
from rulegen.render.markup import css_string, mm
from rulegen.render.theme import EDGE, Palette, Theme, lightened
from rulegen.resources import TEMPLATES

_VARIABLE = re.compile(r"var\(--([\w-]+)\)")
_OWN_COLOUR = re.compile(r"(?<![\w-])--(main|accent)\s*:\s*([^;}!]*)")


def read_css(name: str, folder: Path | None) -> str:
    """The user's file of this name, else the shipped one, else nothing."""
    for file in [*([folder / name] if folder else []), TEMPLATES / name]:
        if file.is_file():
            try:
                return file.read_text(encoding="utf-8-sig", errors="replace")
            except OSError as error:
                problem = Problem("printing.broken_template", {"reason": error.strerror or ""}, Place(str(file)))
                raise InputError(problem) from error
    return ""


def palette_of(style: Style) -> Palette:
    """`custom.css` may set `--main` and `--accent`, and the drawings follow them too."""
    css = re.sub(r"(?s)/\*.*?\*/", "", read_css("custom.css", style.templates))
    own = {name: _in_six_digits(colour.strip(), style) for name, colour in _OWN_COLOUR.findall(css)}
    palette = Palette()
    if main := own.get("main"):
        shades = {"line": lightened(main, 0.45), "water": lightened(main, 0.33), "tint": lightened(main, 0.13)}
        palette = replace(palette, main=main, **shades)
    if accent := own.get("accent"):
        palette = replace(palette, accent=accent, warm=lightened(accent, 0.15))
    return palette


def _in_six_digits(colour: str, style: Style) -> str:
    from PIL import ImageColor

    try:
        return "#" + bytes(ImageColor.getrgb(colour)[:3]).hex()
    except ValueError:
        place = Place(str(Path(style.templates or "", "custom.css")))
        raise InputError(Problem("printing.unknown_colour", {"word": colour[:80]}, place)) from None


def stylesheets(templates: Iterable[str], theme: Theme, *, screen: bool = False) -> list[str]:
    """In the order of the cascade. They are kept apart so that the shared ones are parsed once."""
    names = ["css/base.css", *(f"css/{Path(template).stem}.css" for template in templates)]
    names += ["css/ink-saver.css"] * theme.outlined + ["css/screen.css"] * screen + ["custom.css"]
    values = _variables(theme)
    # WeasyPrint resolves var() anew for every element, which is slow.
    sheets = (read_css(name, theme.style.templates) for name in names)
    return [_VARIABLE.sub(lambda match: values.get(match[1], match[0]), sheet) for sheet in sheets if sheet]


def _variables(theme: Theme) -> dict[str, str]:
    colours = {name: "transparent" if colour == "none" else colour for name, colour in asdict(theme.colours).items()}
    rule = 0.16 if theme.outlined else 0.25
    lengths = {
        "paper-width": theme.width,
        "paper-height": theme.height,
        "margin": theme.margin,
        "top": TOP,
        "edge": EDGE,
        "body": theme.body,
        "small": theme.small,
        "least": theme.least,
        "rule": rule,
        "half-rule": rule / 2,
    }
    return {
        **colours,
        **{name: f"{length:g}mm" if "paper" in name else mm(length) for name, length in lengths.items()},
        "text-font": theme.font_stack("text"),
        "display-font": theme.font_stack("display"),
        "display-weight": "normal" if theme.outlined else "bold",
    }


def masthead_css(pen: Pen, frame: Frame) -> str:
    return f".head{{background-image:{pen.album.background(draw_masthead(pen, pen.theme.measure, frame.art_scale))}}}"


def footer_css(sheet: Sheet, frame: Frame, *, numbered: bool) -> str:
    """Margin boxes take their words from CSS."""
    counters = {"{page}": "counter(page)", "{pages}": "counter(pages)"}
    count = re.split(r"(\{pages?\})", sheet.page_count) if numbered and sheet.page_count else []
    note = [css_string(sheet.footer + (" · " if sheet.footer and count else ""))]
    note += [counters.get(part) or css_string(part) for part in count]
    name = f"@bottom-left{{content:{css_string(in_monochrome(frame.footer_name))}}}" if frame.footer_name else ""
    return f"@page{{margin-bottom:{mm(frame.bottom)};{name}@bottom-right{{content:{' '.join(note)}}}}}"
