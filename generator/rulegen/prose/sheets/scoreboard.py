"""The scoreboard."""

from collections.abc import Iterator

from rulegen.content.blocks import Block, Paragraph, Table
from rulegen.content.sheets import Scoreboard, ScoreTable, Sheet
from rulegen.content.text import Line, Span, joined, plain
from rulegen.prose.context import ProseContext
from rulegen.prose.sheets.frame import name_line, sheet
from rulegen.prose.statement import Slot
from rulegen.prose.topics import Statements

_MOST_RANKS_ACROSS = 13


def scoreboard(context: ProseContext) -> Sheet:
    ruleset, rules = context.ruleset, context.rules
    slips = ruleset.is_class and bool(rules.rounds)
    tables = tuple(_tables(context, slips))
    body = Scoreboard(
        tables=tables,
        rounds=1 if slips else rules.rounds if context.holds("rounds") else None,
        round_label=context.label("scoreboard.round"),
        total_label=plain(total_label(context)),
        check_label=context.label("scoreboard.check_heading") if context.scores_add_up else "",
        check=tables[0].check if len({table.check for table in tables}) == 1 else "",
        winner_label=context.label("scoreboard.winner"),
        date_label=context.label("scoreboard.date"),
        guide=(*Statements(context).paragraphs(Slot.SCOREBOARD, "winner"), *_points(context)),
        head_start_label=context.label("scoreboard.head_start") if _has_head_start(context) else "",
        slips=slips,
    )
    counted = context.say(f"scoreboard.write.{context.counted}") if context.holds("winner") else ()
    subheading = joined((context.texts.line(ruleset.title), counted), " · ")
    return sheet(context, "scoreboard", body, heading=context.say("document.scoreboard"), subheading=subheading)


def total_label(context: ProseContext) -> Line:
    counts_wins = context.holds("overall") and context.rules.overall == "rounds_won" and context.rules.rounds != 1
    return context.say("scoreboard.wins" if counts_wins else "scoreboard.total")


def _has_head_start(context: ProseContext) -> bool:
    return bool(context.rules.head_start) and context.holds("head_start")


def _tables(context: ProseContext, slips: bool) -> Iterator[ScoreTable]:
    for round_number, tables in enumerate(context.verified.seating, 1):
        for number, names in enumerate(tables, 1):
            labels = [context.label("page.round", n=round_number)] if slips else []
            labels += [context.label("page.table", n=number)] if len(tables) > 1 else []
            yield _table(context, " · ".join(labels), names)


def _table(context: ProseContext, label: str, names: tuple[str, ...]) -> ScoreTable:
    players, given = context.ruleset.players, context.rules.head_start
    blanks = max(0, players[0] - len(names) if names else players[-1])
    starts = context.rules.head_starts(names)
    # The youngest is not known by name, so that column is filled in by hand.
    cells = (*("" if isinstance(given, int) else f"+{points}" if points else "0" for points in starts), *[""] * blanks)
    total = context.setup.total_score + (given if isinstance(given, int) else sum(starts))
    return ScoreTable(
        label,
        names=(*(name_line(context, name) for name in names), *[()] * blanks),
        head_starts=cells if _has_head_start(context) else (),
        check=context.label("scoreboard.check", n=total) if context.scores_add_up else "",
    )


def _points(context: ProseContext) -> Iterator[Block]:
    if context.rules.winner != "most_points" or not context.holds("points", "deck"):
        return
    worth = [
        (context.naming.label(family), (Span(str(points)),))
        for family, points in enumerate(context.setup.family_points)
    ]
    yield Paragraph(context.say("scoreboard.points"))
    across = 4 if context.ruleset.deck.custom else _MOST_RANKS_ACROSS
    for first in range(0, len(worth), across):
        families, points = zip(*worth[first : first + across], strict=True)
        yield Table(families, (points,))
