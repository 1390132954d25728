"""The scoreboard."""

from collections.abc import Iterator

from rulegen.content.blocks import Block, Paragraph, Table
from rulegen.content.sheets import Scoreboard, ScoreTable, Sheet
from rulegen.content.text import Line, Span
from rulegen.language.formatter import joined
from rulegen.prose.context import ProseContext
from rulegen.prose.sheets.frame import sheet, table_labels
from rulegen.prose.statement import Slot
from rulegen.prose.topics import Statements

_MOST_RANKS_ACROSS = 13


def scoreboard(context: ProseContext) -> Sheet:
    ruleset, rules = context.ruleset, context.rules
    scored = context.holds("winner")
    counts_wins = scored and rules.overall == "rounds_won" and rules.rounds != 1
    tables = zip(table_labels(context), ruleset.tables, strict=True)
    body = Scoreboard(
        tables=tuple(ScoreTable(label, _columns(context, names)) for label, names in tables),
        rounds=rules.rounds,
        round_label=context.label("scoreboard.round"),
        total_label=context.label("scoreboard.wins" if counts_wins else "scoreboard.total"),
        check_label=context.label("scoreboard.check_heading") if context.sum_holds else "",
        check=context.label("scoreboard.check", n=context.setting.total_score) if context.sum_holds else "",
        winner_label=context.label("scoreboard.winner"),
        date_label=context.label("scoreboard.date"),
        guide=(*Statements(context).with_notes(Slot.SCOREBOARD, "winner"), *_points(context)),
    )
    counted = context.say(f"scoreboard.write.{rules.winner}") if scored else ()
    subheading = joined((context.texts.line(ruleset.title), counted), " · ")
    return sheet(context, "scoreboard", body, heading=context.say("document.scoreboard"), subheading=subheading)


def _columns(context: ProseContext, names: tuple[str, ...]) -> tuple[Line, ...]:
    players, place = context.ruleset.players, context.ruleset.places.get("names")
    blanks = players[0] - len(names) if names else players[-1]
    return (*((Span(name, place=place),) for name in names), *[()] * blanks)


def _points(context: ProseContext) -> Iterator[Block]:
    if context.rules.winner != "most_points" or not context.holds("winner"):
        return
    worth = [
        (context.naming.label(family), (Span(str(points)),))
        for family, points in enumerate(context.setting.family_points)
    ]
    yield Paragraph(context.say("scoreboard.points"))
    across = 4 if context.ruleset.deck.custom else _MOST_RANKS_ACROSS
    for first in range(0, len(worth), across):
        families, points = zip(*worth[first : first + across], strict=True)
        yield Table(families, (points,))
