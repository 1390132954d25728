"""SVG elements, in the small part of SVG that WeasyPrint draws quickly."""

from dataclasses import dataclass
from typing import NamedTuple

from markupsafe import Markup, escape

from rulegen.images.photo import Photo
from rulegen.images.scaling import framed
from rulegen.render.album import Album, File
from rulegen.render.drawing.emoji import emoji_outline, runs_of
from rulegen.render.fonts import is_emoji
from rulegen.render.markup import printable
from rulegen.render.measuring import LEADING, Fitted, Weight, text_width
from rulegen.render.theme import WHITE, Palette, Theme

_CAP_HEIGHT = {"text": 0.66, "bold": 0.66, "display": 0.61}


class Drawing(NamedTuple):
    """Something drawn from the left edge, and how wide it is."""

    width: float
    svg: str


def n(number: float) -> str:
    return f"{number:.2f}".rstrip("0").rstrip(".")


def _paint(fill: str, stroke: str, weight: float) -> str:
    return f'fill="{fill}"' + (f' stroke="{stroke}" stroke-width="{n(weight)}"' if stroke else "")


def rect(
    x: float, y: float, width: float, height: float, radius: float, fill: str, stroke: str = "", weight: float = 0.7
) -> str:
    box = f'x="{n(x)}" y="{n(y)}" width="{n(width)}" height="{n(height)}" rx="{n(radius)}"'
    return f"<rect {box} {_paint(fill, stroke, weight)}/>"


def circle(x: float, y: float, radius: float, fill: str, stroke: str = "", weight: float = 0.7) -> str:
    return f'<circle cx="{n(x)}" cy="{n(y)}" r="{n(radius)}" {_paint(fill, stroke, weight)}/>'


def path(outline: str, fill: str, stroke: str = "", weight: float = 0.7) -> str:
    return f'<path d="{outline}" {_paint(fill, stroke, weight)}/>'


def _image(url: str, x: float, y: float, width: float, height: float) -> str:
    return f'<image x="{n(x)}" y="{n(y)}" width="{n(width)}" height="{n(height)}" href="{url}"/>'


def _transform(x: float, y: float, scale: float, turn: float) -> str:
    steps = f"translate({n(x)} {n(y)})" + (f" rotate({n(turn)})" if turn else "")
    return f'transform="{steps} scale({scale:.4f})"' if scale != 1 else f'transform="{steps}"'


def moved(svg: str, x: float, y: float = 0, scale: float = 1, turn: float = 0) -> str:
    return f"<g {_transform(x, y, scale, turn)}>{svg}</g>" if x or y or turn or scale != 1 else svg


def stamp(outline: str, x: float, y: float, size: float, fill: str, turn: float = 0) -> str:
    """A shape that is 100 units across and centred on the origin, drawn `size` across and centred here."""
    return f'<path d="{outline}" fill="{fill}" {_transform(x, y, size / 100, turn)}/>'


def figure(svg: str, width: float, height: float, description: str = "", unit: float = 1) -> str:
    """A whole picture, `unit` millimetres to its unit. The title is what a screen reader says."""
    title = f"<title>{escape(description)}</title>" if description else ""
    return printable(
        f'<svg xmlns="http://www.w3.org/2000/svg" class="picture" role="img" width="{width * unit:.3f}mm" '
        f'height="{height * unit:.3f}mm" viewBox="0 0 {width:.3f} {height:.3f}" '
        f'stroke-linecap="round" stroke-linejoin="round">{title}{svg}</svg>'
    )


@dataclass(frozen=True)
class Pen:
    """What drawing needs to know. One unit is `unit` millimetres on the paper."""

    theme: Theme
    album: Album
    unit: float = 1

    @property
    def colours(self) -> Palette:
        return self.theme.colours

    @property
    def least(self) -> float:
        """The least size of text, in units."""
        return self.theme.least / self.unit + 0.02

    def solid(self, colour: str, weight: float = 0.8) -> tuple[str, str, float]:
        """Fill, stroke and its weight for an area of colour, which the ink saver only outlines."""
        return (WHITE, colour, weight * 0.7) if self.theme.outlined else (colour, "", 0)

    def on(self, colour: str) -> str:
        """The colour of what is drawn on top of a solid area."""
        return colour if self.theme.outlined else WHITE

    def text(self, text: str, x: float, y: float, size: float, fill: str, weight: Weight = "display") -> str:
        """Text centred on a point. WeasyPrint is slow to centre, so that is done here."""
        left, baseline = x - text_width(text, size, weight) / 2, y + size * _CAP_HEIGHT[weight] / 2
        bold = weight == "bold" or (weight == "display" and not self.theme.outlined)
        font = f'font-size="{n(size)}" font-family="{self.theme.font_stack(weight)}"' + ' font-weight="700"' * bold
        svg = ""
        for run in runs_of(text):
            width = text_width(run, size, weight)
            if is_emoji(run[0]):
                svg += self.emoji(run, left + width / 2, y, size * 1.05, fill)
            elif run.strip():
                start = left + text_width(run[: len(run) - len(run.lstrip())], size, weight)
                svg += f'<text x="{n(start)}" y="{n(baseline)}" {font} fill="{fill}">{escape(run.strip())}</text>'
            left += width
        return svg

    def emoji(self, symbol: str, x: float, y: float, size: float, fill: str) -> str:
        """Centred on a point. For a PDF it is a picture of its own, so that its long outline is parsed only once."""
        if self.album.use != "printing":
            return stamp(emoji_outline(symbol), x, y, size, fill)
        side = 102  # so that rounding cuts nothing off
        drawing = figure(stamp(emoji_outline(symbol), side / 2, side / 2, 100, fill), side, side)
        size *= side / 100
        return _image(self.album.url(File(drawing.encode(), "image/svg+xml")), x - size / 2, y - size / 2, size, size)

    def lines(self, text: Fitted, x: float, y: float, fill: str, weight: Weight = "text") -> str:
        """Lines of text, centred on a point."""
        first = y - (len(text.lines) - 1) * text.size * LEADING / 2
        return "".join(
            self.text(line, x, first + number * text.size * LEADING, text.size, fill, weight)
            for number, line in enumerate(text.lines)
        )

    def picture(self, svg: str, width: float, height: float, description: str) -> Markup:
        """The finished picture, to stand in a page."""
        return self.album.picture(figure(svg, width, height, description, self.unit), description)

    def photo(self, photo: Photo, x: float, y: float, width: float, height: float) -> str:
        return _image(
            self.album.url(File(*framed(photo, width * self.unit, height * self.unit)[:2])), x, y, width, height
        )
