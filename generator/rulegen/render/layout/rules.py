"""The rule sheet: as airy as its first page allows, with the second page in columns."""

from dataclasses import dataclass
from itertools import groupby

from rulegen.content.blocks import Block, Bullets, Entry, Point, Section, Steps
from rulegen.content.sheets import RuleSheet
from rulegen.content.text import plain
from rulegen.render.drawing.masthead import draw_small_masthead
from rulegen.render.drawing.pen import Pen
from rulegen.render.inventory import texts_in
from rulegen.render.layout.estimates import blocks_height, point_height
from rulegen.render.layout.frame import Frame
from rulegen.render.layout.plan import Plan
from rulegen.render.measuring import text_width
from rulegen.render.theme import Theme

# A card's height, the space that each heading adds, and the height of a line as a share of the usual.
_SPACINGS = {
    "airy": (13.5, 12.4, 1.03),
    "plain": (11.5, 10.2, 1.0),
    "close": (10.4, 9.2, 0.97),
    "snug": (9.0, 8.2, 0.92),
}
_ROOMY = 2400  # characters that leave the second page room for a heading
_SHORT = 700  # characters; a longer text is not set in a column, where it could not run on to the next page


@dataclass(frozen=True)
class Group:
    """Sections that are set alike: `entries` in two columns, `lists` side by side, or `text` across the page."""

    kind: str
    sections: tuple[Section, ...]


@dataclass(frozen=True)
class RulesLayout:
    """With `turn`, the second page starts anew after the example. A `late` example stands last of all."""

    spacing: str
    card: float
    turn: bool
    late: bool
    facts: tuple[float, ...]
    closing_in_columns: bool
    more: list[Group]
    running_head: str


def plan_rules(rules: RuleSheet, pen: Pen, frame: Frame) -> Plan:
    theme = pen.theme
    facts = _fact_widths(rules, theme)
    columns = not theme.narrow and all(_length(section) < 2 * _SHORT for section in rules.closing)
    more = [Group(kind, tuple(group)) for kind, group in groupby(rules.more, lambda part: _kind(part, theme))]

    second_page = _length((rules.further_examples, rules.more))

    def layout(spacing: str, *, turn: bool = False, late: bool = False) -> RulesLayout:
        card = _SPACINGS[spacing][0] * theme.body / 3.88
        head = draw_small_masthead(pen, theme.measure) if turn and second_page < _ROOMY * theme.height / 297 else ""
        return RulesLayout(spacing, card, turn, late, facts, columns, more, head)

    if not theme.paged:
        return Plan([layout("plain"), layout("snug")])
    # A second page with next to nothing on it is worse than a full first one.
    worth_a_page = second_page > 500
    turned = [name for name in _SPACINGS if worth_a_page and first_page_height(rules, pen, name) < frame.room]
    flowing = [layout("plain"), layout("snug"), layout("snug", late=True)]
    if not worth_a_page and first_page_height(rules, pen, "snug") < frame.room:
        return Plan(flowing[:2], pages=1)
    return Plan([*(layout(name, turn=True) for name in turned), *flowing], pages=2)


def _length(content: object) -> int:
    return sum(len(span.text) for span in texts_in(content))


def _kind(section: Section, theme: Theme) -> str:
    if theme.narrow or not section.blocks:
        return "text"
    if all(isinstance(block, Entry) and _length(block) < _SHORT for block in section.blocks):
        return "entries"
    is_list = all(isinstance(block, Bullets) for block in section.blocks)
    return "lists" if is_list and _length(section) < _SHORT else "text"


def _fact_widths(rules: RuleSheet, theme: Theme) -> tuple[float, ...]:
    """Spread over one row where they fit, and else each as wide as it needs."""
    room = theme.measure - 8.2
    widths = [
        max(text_width(plain(fact.label), theme.small), text_width(plain(fact.value), theme.body, "bold")) * 1.02
        for fact in rules.facts
    ]
    gap = (room - sum(widths)) / max(1, len(widths) - 1)
    if gap < 3:
        return tuple(min(room, width + 6) for width in widths)
    return (*(width + min(gap, 18) for width in widths[:-1]), *widths[-1:])


def first_page_height(rules: RuleSheet, pen: Pen, spacing: str) -> float:
    card, heading, leading = _SPACINGS[spacing]
    size, measure = pen.theme.body, pen.theme.measure

    def point(item: Point, share: float = 0.46) -> float:
        height = point_height(item, pen, card=card, size=size, width=measure, share=share)
        return height + 1.05 if item.picture else height * leading + 1.5

    def block(item: Block, width: float) -> float:
        if isinstance(item, Steps):
            return sum(map(point, item.points))
        return blocks_height([item], size, width) * leading

    def section(part: Section, width: float) -> float:
        return heading + sum(block(item, width) for item in part.blocks)

    height = sum(section(part, measure) for part in rules.opening)
    for start in range(0, len(rules.closing), 2):
        height += max(section(part, measure / 2) for part in rules.closing[start : start + 2])
    if rules.example:
        height += heading + point(rules.example.opening, 0.62) + sum(map(point, rules.example.points))
    return height + 3 + 9 * (sum(_fact_widths(rules, pen.theme)) > measure - 8)
