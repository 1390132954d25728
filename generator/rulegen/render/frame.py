"""The heading and the footer, and the room that they leave on the first page."""

from dataclasses import dataclass

from rulegen.content.sheets import Sheet
from rulegen.content.text import plain
from rulegen.render.theme import Theme


@dataclass(frozen=True)
class Frame:
    """`room` is an estimate."""

    title_size: float
    title_shrinks: bool
    title_width: float
    head_height: float
    footer_name: str
    bottom: float
    room: float


def title_of(sheet: Sheet) -> str:
    """The game, with its variants."""
    return " · ".join(filter(None, (plain(sheet.game), plain(sheet.badge))))


def frame_of(sheet: Sheet, theme: Theme) -> Frame:
    measurer, line = theme.measurer, theme.body * theme.leading
    width = theme.measure - theme.masthead_width - 2
    title = measurer.fit(sheet.heading, width, theme.title * 1.3, theme.title, theme.least_title, "display")
    head = max(theme.masthead_height, title.height + len(measurer.lines(sheet.badge, theme.body, width)) * line + 1)
    subheading = measurer.lines(sheet.subheading, theme.body * 1.1, theme.measure - 8, "bold")
    head += theme.masthead_border + len(subheading) * line * 1.1 + 3

    note = f"{sheet.footer} · {sheet.page_count.replace('{pages}', '00').replace('{page}', '00')}"
    name = title_of(sheet)
    if measurer.width(name, theme.least, "bold") + measurer.width(note, theme.least) + 8 > theme.measure:
        name = ""  # the heading has it
    bottom = (
        theme.edge + len(measurer.lines(note, theme.least, theme.measure)) * theme.least * theme.tight_leading + 2.5
    )
    return Frame(
        title.size,
        title.size < theme.title,
        width,
        theme.masthead_height,
        name,
        bottom,
        theme.height - theme.top - bottom - head,
    )
