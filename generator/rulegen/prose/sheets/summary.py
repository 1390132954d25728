"""The game in five points, and the turn on a card."""

from rulegen.content.blocks import Point
from rulegen.content.sheets import PlayerAids, Sheet, Summary
from rulegen.prose import pictures
from rulegen.prose.context import ProseContext
from rulegen.prose.sheets.frame import sheet
from rulegen.prose.statement import Slot
from rulegen.prose.topics import Statements


def summary(context: ProseContext) -> Sheet:
    said = Statements(context)
    asking, missing, laying = _turn(context, said)
    winning = f"winner.heading.{context.rules.winner}" if context.holds("winner") else "topic.winner"
    points = (
        Point(said.lines(Slot.BRIEF, "deck", "deal"), pictures.dealing(context), context.say("deal.heading")),
        asking,
        missing,
        Point(laying.blocks + context.notes_at("empty"), laying.picture, laying.heading),
        Point(said.with_notes(Slot.BRIEF, "end", "winner"), pictures.winning(context), context.say(winning)),
    )
    return sheet(context, "summary", Summary(points), subheading=context.say("page.summary"))


def player_aids(context: ProseContext) -> Sheet:
    said = Statements(context)
    points = _turn(context, said)
    if blocks := said.with_notes(Slot.BRIEF, "empty"):
        points += (Point(blocks, pictures.refilling(context), context.say("heading.empty")),)
    return sheet(context, "player_aids", PlayerAids(context.say("heading.turn"), points))


def _turn(context: ProseContext, said: Statements) -> tuple[Point, ...]:
    question = context.formatter.fill("{question}") if context.holds("ask") else context.say("topic.ask")
    call = context.formatter.fill("{call}") if context.holds("miss") else context.say("topic.miss")
    laying = context.say("set.heading" if context.holds("set") else "topic.set")
    return (
        Point(said.with_notes(Slot.BRIEF, "ask", "hit"), pictures.handing_over(context), question),
        Point(said.with_notes(Slot.BRIEF, "miss"), pictures.drawing(context), call),
        Point(said.with_notes(Slot.BRIEF, "set"), pictures.laying(context), laying),
    )
