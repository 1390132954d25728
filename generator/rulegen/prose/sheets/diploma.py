"""The winner's diploma."""

from rulegen.content.sheets import Diploma, Sheet
from rulegen.prose.context import ProseContext
from rulegen.prose.sheets.frame import sheet


def diploma(context: ProseContext) -> Sheet:
    body = Diploma(
        awarded=context.say("diploma.awarded"),
        name_label=context.label("tally.name"),
        reason=context.say("diploma.reason", game=context.texts.line(context.ruleset.title)),
        date_label=context.label("scoreboard.date"),
        signature_label=context.label("diploma.signature"),
    )
    return sheet(context, "diploma", body, heading=context.say("document.diploma"))
