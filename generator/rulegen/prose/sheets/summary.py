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
    winning = f"winner.heading.{context.counted}" if context.holds("winner") else "topic.winner"
    points = (
        Point(said.paragraphs(Slot.BRIEF, "deck", "deal"), pictures.dealing(context), context.say("deal.heading")),
        *_turn(context, said, "empty"),
        Point(said.paragraphs(Slot.BRIEF, "end", "winner"), pictures.winning(context), context.say(winning)),
    )
    return sheet(context, "summary", Summary(points), subheading=context.say("page.summary"))


def player_aids(context: ProseContext) -> Sheet:
    said = Statements(context)
    points = _turn(context, said)
    if blocks := said.paragraphs(Slot.BRIEF, "empty"):
        points += (Point(blocks, pictures.refilling(context), context.say("heading.empty")),)
    return sheet(context, "player_aids", PlayerAids(context.say("heading.turn"), points))


def _turn(context: ProseContext, said: Statements, *after_laying: str) -> tuple[Point, ...]:
    question = context.formatter.fill("{question}") if context.holds("ask_for") else context.say("topic.ask")
    call = context.formatter.fill("{call}") if context.holds("miss") else context.say("topic.miss")
    laying = context.say("set.heading" if context.holds("set_size") else "topic.set")
    jokers = bool(context.rules.jokers) and context.holds("jokers")
    return (
        Point(said.paragraphs(Slot.BRIEF, "ask", "hit", "thanks"), pictures.handing_over(context), question),
        Point(said.paragraphs(Slot.BRIEF, "miss"), pictures.drawing(context), call),
        Point(
            said.paragraphs(Slot.BRIEF, "set", "jokers", *after_laying),
            pictures.laying(context, with_joker=jokers),
            laying,
        ),
    )
