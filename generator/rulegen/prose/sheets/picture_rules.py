"""A turn as a flow of pictures, for a child who cannot read yet."""

from rulegen.content.blocks import Paragraph, Point
from rulegen.content.pictures import Picture
from rulegen.content.sheets import Branch, PictureRules, Sheet
from rulegen.engine import Topic
from rulegen.prose import pictures
from rulegen.prose.context import ProseContext
from rulegen.prose.outcome_rows import outcome_rows
from rulegen.prose.sheets.frame import sheet


def picture_rules(wording: ProseContext) -> Sheet:
    def point(topic: Topic, picture: Picture, heading_id: str) -> Point:
        heading = wording.say(heading_id if wording.holds(topic) else f"topic.{topic}")
        return Point(wording.notes_at(topic), picture, heading)

    def outcomes(*, hit: bool) -> tuple[Point, ...]:
        rows = (row for row in outcome_rows(wording) if (row.situation == "hit") == hit)
        return tuple(
            Point(
                (Paragraph(row.follows if row.outcome.next == "again" else row.turn),),
                pictures.outcome(wording, row),
                row.happens,
            )
            for row in rows
        )

    given = point("hit", pictures.handing_over(wording), "flow.given")
    drawn = point("miss", pictures.drawing(wording, face_up=False), f"flow.draw.{wording.rules.draw}")
    yes = Point((), pictures.answering(wording, yes=True), wording.say("flow.yes"))
    no = Point(
        () if wording.setting.has_stock or not wording.holds("miss") else drawn.blocks,
        pictures.answering(wording, yes=False),
        wording.voice.fill("{call}") if wording.holds("miss") else wording.say("flow.no"),
    )
    closing = [point("set", pictures.laying(wording), "flow.lay")]
    if refill := pictures.refilling(wording):
        closing.append(point("empty", refill, f"flow.refill.{wording.rules.refill_when}"))
    closing.append(point("winner", pictures.winning(wording), f"winner.heading.{wording.rules.winner}"))
    body = PictureRules(
        point("ask", pictures.asking(wording), "flow.ask"),
        (
            Branch(yes, given, outcomes(hit=True)),
            Branch(no, drawn if wording.setting.has_stock or not wording.holds("miss") else None, outcomes(hit=False)),
        ),
        tuple(closing),
    )
    return sheet(wording, "picture_rules", body, subheading=wording.say("page.picture_rules"))
