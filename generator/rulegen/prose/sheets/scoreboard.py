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


def scoreboard(wording: ProseContext) -> Sheet:
    ruleset, rules = wording.ruleset, wording.rules
    scored = wording.holds("winner")
    counts_wins = scored and rules.overall == "rounds_won" and rules.rounds != 1
    tables = zip(table_labels(wording), ruleset.tables, strict=True)
    body = Scoreboard(
        tables=tuple(ScoreTable(label, _columns(wording, names)) for label, names in tables),
        rounds=rules.rounds,
        round_label=wording.label("scoreboard.round"),
        total_label=wording.label("scoreboard.wins" if counts_wins else "scoreboard.total"),
        check_label=wording.label("scoreboard.check_heading") if wording.sum_holds else "",
        check=wording.label("scoreboard.check", n=wording.setting.total_score) if wording.sum_holds else "",
        winner_label=wording.label("scoreboard.winner"),
        date_label=wording.label("scoreboard.date"),
        guide=(*Statements(wording).with_notes(Slot.SCOREBOARD, "winner"), *_points(wording)),
    )
    counted = wording.say(f"scoreboard.write.{rules.winner}") if scored else ()
    subheading = joined((wording.texts.line(ruleset.title), counted), " · ")
    return sheet(wording, "scoreboard", body, heading=wording.say("document.scoreboard"), subheading=subheading)


def _columns(wording: ProseContext, names: tuple[str, ...]) -> tuple[Line, ...]:
    players, place = wording.ruleset.players, wording.ruleset.places.get("names")
    blanks = players[0] - len(names) if names else players[-1]
    return (*((Span(name, place=place),) for name in names), *[()] * blanks)


def _points(wording: ProseContext) -> Iterator[Block]:
    if wording.rules.winner != "most_points" or not wording.holds("winner"):
        return
    worth = [
        (wording.naming.label(family), (Span(str(points)),))
        for family, points in enumerate(wording.setting.family_points)
    ]
    yield Paragraph(wording.say("scoreboard.points"))
    across = 4 if wording.ruleset.deck.custom else _MOST_RANKS_ACROSS
    for first in range(0, len(worth), across):
        families, points = zip(*worth[first : first + across], strict=True)
        yield Table(families, (points,))
