"""The colours and measures of a style. Lengths are in millimetres, and so are font sizes."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from rulegen.render.fonts import FontChoice
from rulegen.render.job import Style

PT = 25.4 / 72
EDGE = 10.4  # home printers reach no nearer to the paper's edge than 10 mm
WHITE = "#fff"

_PAPERS = {"a4": (210.0, 297.0), "a5": (148.0, 210.0), "letter": (215.9, 279.4)}

# Dark enough to carry white text. Neighbours differ most, since small decks use only the first few.
_FAMILY_COLOURS = (
    *("#0b6a86", "#c8402f", "#3b7d2e", "#7a479e", "#b45f06", "#2b54a8"),
    *("#b8336f", "#6f4e37", "#0d7a68", "#4c5a6a", "#7d7000", "#8c2332"),
)


@dataclass(frozen=True)
class Palette:
    ink: str = "#14303c"
    muted: str = "#4f6670"
    main: str = "#0b6a86"
    accent: str = "#f0822a"
    red: str = "#c9252d"
    line: str = "#8fc3d2"
    water: str = "#a9d8e4"
    tint: str = "#dff0f5"
    warm: str = "#fdeedb"


def lightened(colour: str, strength: float) -> str:
    """The colour mixed with white, of which `strength` 1 has none."""
    return "#" + "".join(f"{round(255 - (255 - part) * strength):02x}" for part in bytes.fromhex(colour[1:]))


@dataclass(frozen=True)
class Theme:
    style: Style
    fonts: FontChoice = field(default_factory=FontChoice)
    palette: Palette = Palette()

    @cached_property
    def colours(self) -> Palette:
        colours = self.palette
        if self.style.large_print:
            colours = replace(colours, ink="#000000", muted="#000000", line=lightened(colours.main, 0.7))
        if self.style.ink_saver:
            colours = replace(colours, muted=colours.ink, water="none", tint="none", warm="none")
        return colours

    @property
    def outlined(self) -> bool:
        return self.style.ink_saver

    @property
    def width(self) -> float:
        return _PAPERS[self.style.paper][0]

    @property
    def height(self) -> float:
        return _PAPERS[self.style.paper][1]

    @property
    def margin(self) -> float:
        return 11 if self.style.paper == "a5" else 14

    @property
    def measure(self) -> float:
        """The width of the text."""
        return self.width - 2 * self.margin

    @property
    def body(self) -> float:
        return (16 if self.style.large_print else 11) * PT

    @property
    def small(self) -> float:
        """Captions and labels."""
        return (14 if self.style.large_print else 9) * PT

    @property
    def least(self) -> float:
        """No text is smaller."""
        return (14 if self.style.large_print else 8) * PT

    @property
    def narrow(self) -> bool:
        """Whether a line is too short to be split into columns."""
        return self.measure / self.body < 40

    @property
    def paged(self) -> bool:
        """Whether documents keep to their usual number of pages, and do not take the pages they need."""
        return self.style.paper != "a5" and not self.style.large_print

    def font_stack(self, weight: str) -> str:
        return self.fonts.stack("Display", "Text") if weight == "display" else self.fonts.stack("Text")

    def family_colour(self, family: int | None) -> str:
        return self.colours.main if family is None else _FAMILY_COLOURS[family % len(_FAMILY_COLOURS)]
