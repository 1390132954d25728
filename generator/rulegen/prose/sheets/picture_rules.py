"""A turn as a flow of pictures, for a child who cannot read yet."""

from collections.abc import Iterable, Iterator

from rulegen.content.blocks import Paragraph, Point
from rulegen.content.sheets import Branch, PictureRules, Sheet
from rulegen.prose import pictures
from rulegen.prose.context import ProseContext
from rulegen.prose.outcome_rows import Row, hit_rows, miss_rows
from rulegen.prose.sheets.frame import sheet
from rulegen.prose.statement import Slot
from rulegen.prose.topics import Statements


def picture_rules(context: ProseContext) -> Sheet:
    said = Statements(context, notes_once=True)
    # These come first, so that they get the notes on who plays next.
    after_yes = tuple(_outcomes(context, said, hit_rows(context), "after_hit"))
    after_no = tuple(_outcomes(context, said, miss_rows(context), "draw_keeps_turn", "after_miss"))

    ask = Point(said.paragraphs(Slot.PICTURE, "ask"), pictures.asking(context), context.say("flow.ask"))
    yes = Point((), pictures.answering(context, yes=True), context.say("flow.yes"))
    giving = context.say("flow.given" if context.holds("hand_over") else "topic.hit")
    given = Point(said.paragraphs(Slot.PICTURE, "hit", "thanks"), pictures.handing_over(context), giving)

    call = context.formatter.fill("{call}") if context.holds("miss") else context.say("flow.no")
    notes, draws = said.paragraphs(Slot.PICTURE, "miss"), context.setup.has_stock or not context.holds("draw")
    no = Point(() if draws else notes, pictures.answering(context, yes=False), call)
    drawing = context.say(f"flow.draw.{context.rules.draw}" if context.holds("draw") else "topic.miss")
    drawn = Point(notes, pictures.drawing(context, face_up=False), drawing) if draws else None

    branches = (Branch(yes, given, after_yes), Branch(no, drawn, after_no))
    body = PictureRules(ask, branches, tuple(_closing(context, said)))
    return sheet(context, "picture_rules", body, subheading=context.say("page.picture_rules"))


def _outcomes(context: ProseContext, said: Statements, rows: Iterable[Row], *options: str) -> Iterator[Point]:
    yield from (Point((Paragraph(row.follows),), pictures.outcome(context, row), row.happens) for row in rows)
    if notes := said.notes_about(*options):
        yield Point(notes, pictures.house_rule(context), context.say("heading.next"))


def _closing(context: ProseContext, said: Statements) -> Iterator[Point]:
    rules = context.rules
    if notes := said.paragraphs(Slot.PICTURE, "deck", "deal"):
        yield Point(notes, pictures.house_rule(context), context.say("heading.setup"))
    laying = context.say("flow.lay" if context.holds("set") else "topic.set")
    yield Point(said.paragraphs(Slot.PICTURE, "set"), pictures.laying(context), laying)
    if (blocks := said.paragraphs(Slot.PICTURE, "jokers")) or rules.jokers:
        is_wild = bool(rules.jokers) and context.holds("jokers")
        picture = pictures.laying(context, with_joker=True) if is_wild else pictures.house_rule(context)
        yield Point(blocks, picture, context.say("flow.joker" if is_wild else "subject.jokers"))
    if (notes := said.paragraphs(Slot.PICTURE, "empty")) or context.setup.refills:
        draws = context.setup.refills and context.holds("refill", "refill_when")
        heading = context.say(f"flow.refill.{rules.refill_when}" if draws else "topic.empty")
        yield Point(notes, pictures.refilling(context), heading)
    winning = context.say(f"winner.heading.{context.counted}" if context.holds("winner") else "topic.winner")
    yield Point(said.paragraphs(Slot.PICTURE, "end", "winner"), pictures.winning(context), winning)
