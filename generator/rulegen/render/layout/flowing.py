"""Documents whose text runs down the page. They grow denser, step by step, to keep to their pages."""

from dataclasses import dataclass

from rulegen.content.sheets import PictureRules, Summary
from rulegen.render.drawing.pen import Pen
from rulegen.render.layout.estimates import point_height
from rulegen.render.layout.frame import Frame
from rulegen.render.layout.plan import Plan
from rulegen.render.theme import PT, Theme


@dataclass(frozen=True)
class Flow:
    """`card` is the height of a card in a picture, `size` that of the text, and `row` the least height of a point."""

    card: float
    size: float
    snug: bool = False
    row: float = 0


def plan_summary(summary: Summary, pen: Pen, frame: Frame) -> Plan:
    theme = pen.theme
    if theme.style.paper == "a5":
        sizes = [(15, theme.body), (12, theme.body)]
    else:
        sizes = [(25, 16 * PT), (22, max(theme.body, 14 * PT)), (18, max(theme.body, 12.5 * PT)), (15, theme.body)]
    layouts = []
    for card, size in sizes:
        heights = [
            point_height(point, pen, card=card, size=size, width=theme.measure, share=0.4, lead=1.45) + 6.5
            for point in summary.points
        ]
        if sum(heights) < frame.room:
            layouts.append(Flow(card, size, row=_level(heights, frame.room - 5)))
    return Plan([*layouts, Flow(*sizes[-1], snug=True)], pages=1)


def _level(heights: list[float], room: float) -> float:
    """The height to which the short rows grow, so that all rows together fill the room."""
    rows = sorted(heights)
    while rows and rows[-1] > room / len(rows):
        room -= rows.pop()
    return room / len(rows) if rows else 0


def plan_house_rules(theme: Theme) -> Plan:
    return Plan([Flow(15, theme.body * 1.09), Flow(12, theme.body), Flow(9.5, theme.body, snug=True)], pages=1)


def plan_picture_rules(rules: PictureRules, theme: Theme, frame: Frame) -> Plan:
    deepest = max((1 + bool(branch.action) + 0.85 * len(branch.outcomes) for branch in rules.branches), default=0)
    rows = 1.2 + deepest + bool(rules.closing)
    card = min(26, (frame.room / rows - theme.body * 1.5 - 8) / 1.25)
    if theme.narrow:  # the branches stand under one another
        return Plan([Flow(theme.body * 3.4, theme.body), Flow(theme.body * 2.4, theme.body, snug=True)], pages=1)
    layouts = [Flow(max(11, card * scale), theme.body, snug=scale < 0.8) for scale in (1, 0.9, 0.79, 0.7, 0.55)]
    return Plan(layouts, pages=1)
