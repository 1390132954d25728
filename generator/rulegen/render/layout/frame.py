"""The heading and the footer, and the room that they leave on the first page."""

from dataclasses import dataclass

from rulegen.content.sheets import Sheet
from rulegen.content.text import plain
from rulegen.render.drawing.masthead import ART_HEIGHT, ART_WIDTH, SEA_HEIGHT
from rulegen.render.layout.estimates import line_height
from rulegen.render.measuring import LEADING, shrunk, text_width, wrapped
from rulegen.render.theme import EDGE, PT, Theme

TOP = 11.0


@dataclass(frozen=True)
class Frame:
    """`room` is an estimate, which spares a layout that would spill; the real layout has the last word."""

    title_size: float
    title_width: float
    art_scale: float
    head_height: float
    footer_name: str
    bottom: float
    room: float


def frame_of(sheet: Sheet, theme: Theme) -> Frame:
    art_scale = 0.72 if theme.style.paper == "a5" else 1
    width = theme.measure - ART_WIDTH * art_scale - 2
    largest = (28 if theme.style.paper == "a5" else 37) * PT
    title = shrunk(plain(sheet.heading), width, largest * 1.3, largest, theme.body * 1.45, "display")
    head_height = ART_HEIGHT * art_scale - SEA_HEIGHT
    head = max(head_height, title.height + line_height(sheet.badge, theme.body, width) + 1) + SEA_HEIGHT
    head += line_height(sheet.subheading, theme.body * 1.1, theme.measure - 8, "bold") + 3

    note = f"{sheet.footer} · {sheet.page_count.replace('{pages}', '00').replace('{page}', '00')}"
    name = " · ".join(filter(None, (plain(sheet.game), plain(sheet.badge))))
    if text_width(name, theme.least, "bold") + text_width(note, theme.least) + 8 > theme.measure:
        name = ""  # the heading has it
    bottom = EDGE + max(1, len(wrapped(note, theme.least, theme.measure))) * theme.least * LEADING + 2.5
    return Frame(title.size, width, art_scale, head_height, name, bottom, theme.height - TOP - bottom - head)
