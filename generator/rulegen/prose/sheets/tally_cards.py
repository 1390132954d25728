"""The tally cards."""

from rulegen.content.sheets import Sheet, TallyBox, TallyCards, TallyOwner
from rulegen.content.text import Span
from rulegen.prose.context import ProseContext
from rulegen.prose.sheets.frame import sheet, table_labels

_BLANK_BOXES = 20


def tally_cards(context: ProseContext) -> Sheet:
    ruleset = context.ruleset
    owners = [
        TallyOwner((Span(name, place=ruleset.places.get("names")),), label)
        for label, names in zip(table_labels(context), ruleset.tables, strict=True)
        for name in names
    ]
    blanks = ruleset.players[0] - len(owners) if owners else ruleset.players[-1]
    shows_points = context.rules.winner == "most_points" and context.holds("winner")
    body = TallyCards(
        owners=(*owners, *[TallyOwner(())] * blanks),
        name_label=context.label("tally.name"),
        instruction=context.say("tally.instruction"),
        boxes=_boxes(context, shows_points),
        total_label=context.label("tally.total_points" if shows_points else "tally.total"),
        total_of=context.label("tally.of", total=context.setting.total_score) if context.sum_holds else "",
    )
    return sheet(context, "tally_cards", body)


def _boxes(context: ProseContext, shows_points: bool) -> tuple[TallyBox, ...]:
    setting = context.setting
    if not context.holds("deck", "set"):
        return (TallyBox(None, 1),) * _BLANK_BOXES
    return tuple(
        TallyBox(
            context.naming.family_face(family),
            setting.deck.members // setting.set_size,
            context.label("tally.points", n=points) if shows_points else "",
        )
        for family, points in enumerate(setting.family_points)
    )
