"""The scoreboard's columns and rows."""

from dataclasses import dataclass

from rulegen.content.blocks import Block, Table
from rulegen.content.sheets import Scoreboard, ScoreTable
from rulegen.content.text import Line, plain
from rulegen.render.layout.estimates import blocks_height
from rulegen.render.layout.frame import Frame
from rulegen.render.layout.plan import Plan
from rulegen.render.measuring import shrunk, text_width
from rulegen.render.theme import Theme

_ROW = 14.0  # big enough for a child's hand
_LEAST_ROW = 9.5
_LEAST_COLUMN = 11.0
_LEAST_ROUNDS = 3
_LONGEST_NAME = 7  # in lines


@dataclass(frozen=True)
class ScorePage:
    """Each name comes with its size."""

    label: str
    names: list[tuple[Line, float]]
    checked: bool
    head: float
    rounds: int
    row: float


@dataclass(frozen=True)
class ScoreLayout:
    pages: list[ScorePage]
    first_column: float
    last_column: float


def plan_scoreboard(board: Scoreboard, theme: Theme, frame: Frame) -> Plan:
    first = max(text_width(label, theme.body, "bold") for label in (board.round_label, board.total_label)) + 5
    last = max(text_width(board.check_label, theme.small, "bold"), text_width(board.check, theme.small)) + 4
    last = min(last, theme.measure / 4) if board.check else 0
    room = frame.room - 5 - _foot_height(board.guide, theme)
    layouts = [
        ScoreLayout(
            [page for table in board.tables for page in _pages(board, table, theme, first, last, room - spare)],
            first,
            last,
        )
        for spare in (0, 8, 20, 40, 70)
    ]
    return Plan(layouts, pages=len(layouts[0].pages))


def _foot_height(guide: tuple[Block, ...], theme: Theme) -> float:
    tables = sum(isinstance(block, Table) for block in guide)
    return blocks_height(guide, theme.body, theme.measure) + tables * 4 + theme.body * 1.3 + 12


def _pages(
    board: Scoreboard, table: ScoreTable, theme: Theme, first: float, last: float, room: float
) -> list[ScorePage]:
    """Players who do not fit side by side go on to another page."""
    width = (theme.measure - first - last) / max(1, len(table.names))
    names = [
        shrunk(plain(name), max(1, width - 2.4), theme.body * 2.6, theme.body * 1.3, theme.least, "display")
        for name in table.names
    ]
    cramped = width < _LEAST_COLUMN or any(len(name.lines) > _LONGEST_NAME for name in names)
    if cramped and len(names) > 1:
        half = (len(names) + 1) // 2
        parts = [ScoreTable(table.label, part) for part in (table.names[:half], table.names[half:])]
        # A part of the table does not have the whole sum, so it gets no column to check it in.
        return [page for part in parts for page in _pages(board, part, theme, first, 0, room)]
    head = max([12.0, *(name.height + 3 for name in names)])
    room -= head + (theme.body * 2.4 if table.label else 0)
    usual = _ROW if theme.style.paper != "a5" else 11.5
    rounds = board.rounds or max(_LEAST_ROUNDS, int(room / usual) - 1)
    row = min(usual * 1.6, max(_LEAST_ROW, room / (rounds + 1)))
    sized = [(name, text.size) for name, text in zip(table.names, names, strict=True)]
    return [ScorePage(table.label, sized, bool(last), head, rounds, row)]
