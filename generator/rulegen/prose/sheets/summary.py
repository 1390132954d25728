"""The game in five points, and the turn on a card."""

from rulegen.content.blocks import Point
from rulegen.content.sheets import PlayerAids, Sheet, Summary
from rulegen.prose import pictures
from rulegen.prose.context import ProseContext
from rulegen.prose.sheets.frame import sheet
from rulegen.prose.statement import Slot
from rulegen.prose.topics import Statements


def summary(wording: ProseContext) -> Sheet:
    said = Statements(wording)
    asking, missing, laying = _turn(wording, said)
    winning = f"winner.heading.{wording.rules.winner}" if wording.holds("winner") else "topic.winner"
    points = (
        Point(said.lines(Slot.BRIEF, "deck", "deal"), pictures.dealing(wording), wording.say("deal.heading")),
        asking,
        missing,
        Point(laying.blocks + wording.notes_at("empty"), laying.picture, laying.heading),
        Point(said.with_notes(Slot.BRIEF, "end", "winner"), pictures.winning(wording), wording.say(winning)),
    )
    return sheet(wording, "summary", Summary(points), subheading=wording.say("page.summary"))


def player_aids(wording: ProseContext) -> Sheet:
    said = Statements(wording)
    points = _turn(wording, said)
    if blocks := said.with_notes(Slot.BRIEF, "empty"):
        points += (Point(blocks, pictures.refilling(wording), wording.say("heading.empty")),)
    return sheet(wording, "player_aids", PlayerAids(wording.say("heading.turn"), points))


def _turn(wording: ProseContext, said: Statements) -> tuple[Point, ...]:
    question = wording.voice.fill("{question}") if wording.holds("ask") else wording.say("topic.ask")
    call = wording.voice.fill("{call}") if wording.holds("miss") else wording.say("topic.miss")
    laying = wording.say("set.heading" if wording.holds("set") else "topic.set")
    return (
        Point(said.with_notes(Slot.BRIEF, "ask", "hit"), pictures.handing_over(wording), question),
        Point(said.with_notes(Slot.BRIEF, "miss"), pictures.drawing(wording), call),
        Point(said.with_notes(Slot.BRIEF, "set"), pictures.laying(wording), laying),
    )
