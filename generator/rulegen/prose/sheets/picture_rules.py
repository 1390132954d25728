"""A turn as a flow of pictures, for a child who cannot read yet."""

from rulegen.content.blocks import Paragraph, Point
from rulegen.content.pictures import Picture
from rulegen.content.sheets import Branch, PictureRules, Sheet
from rulegen.engine import Topic
from rulegen.prose import pictures
from rulegen.prose.context import ProseContext
from rulegen.prose.outcome_rows import outcome_rows
from rulegen.prose.sheets.frame import sheet


def picture_rules(context: ProseContext) -> Sheet:
    def point(topic: Topic, picture: Picture, heading_id: str) -> Point:
        heading = context.say(heading_id if context.holds(topic) else f"topic.{topic}")
        return Point(context.notes_at(topic), picture, heading)

    def outcomes(*, hit: bool) -> tuple[Point, ...]:
        rows = (row for row in outcome_rows(context) if (row.situation == "hit") == hit)
        return tuple(
            Point(
                (Paragraph(row.follows if row.outcome.next == "again" else row.turn),),
                pictures.outcome(context, row),
                row.happens,
            )
            for row in rows
        )

    given = point("hit", pictures.handing_over(context), "flow.given")
    drawn = point("miss", pictures.drawing(context, face_up=False), f"flow.draw.{context.rules.draw}")
    yes = Point((), pictures.answering(context, yes=True), context.say("flow.yes"))
    no = Point(
        () if context.setting.has_stock or not context.holds("miss") else drawn.blocks,
        pictures.answering(context, yes=False),
        context.formatter.fill("{call}") if context.holds("miss") else context.say("flow.no"),
    )
    closing = [point("set", pictures.laying(context), "flow.lay")]
    if refill := pictures.refilling(context):
        closing.append(point("empty", refill, f"flow.refill.{context.rules.refill_when}"))
    closing.append(point("winner", pictures.winning(context), f"winner.heading.{context.rules.winner}"))
    body = PictureRules(
        point("ask", pictures.asking(context), "flow.ask"),
        (
            Branch(yes, given, outcomes(hit=True)),
            Branch(no, drawn if context.setting.has_stock or not context.holds("miss") else None, outcomes(hit=False)),
        ),
        tuple(closing),
    )
    return sheet(context, "picture_rules", body, subheading=context.say("page.picture_rules"))
