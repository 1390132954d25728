"""The tally cards."""

from rulegen.content.sheets import Sheet, TallyBox, TallyCards, TallyOwner
from rulegen.content.text import Span
from rulegen.prose.context import ProseContext
from rulegen.prose.sheets.frame import sheet, table_labels

_BLANK_BOXES = 20


def tally_cards(wording: ProseContext) -> Sheet:
    ruleset = wording.ruleset
    owners = [
        TallyOwner((Span(name, place=ruleset.places.get("names")),), label)
        for label, names in zip(table_labels(wording), ruleset.tables, strict=True)
        for name in names
    ]
    blanks = ruleset.players[0] - len(owners) if owners else ruleset.players[-1]
    shows_points = wording.rules.winner == "most_points" and wording.holds("winner")
    body = TallyCards(
        owners=(*owners, *[TallyOwner(())] * blanks),
        name_label=wording.label("tally.name"),
        instruction=wording.say("tally.instruction"),
        boxes=_boxes(wording, shows_points),
        total_label=wording.label("tally.total_points" if shows_points else "tally.total"),
        total_of=wording.label("tally.of", total=wording.setting.total_score) if wording.sum_holds else "",
    )
    return sheet(wording, "tally_cards", body)


def _boxes(wording: ProseContext, shows_points: bool) -> tuple[TallyBox, ...]:
    setting = wording.setting
    if not wording.holds("deck", "set"):
        return (TallyBox(None, 1),) * _BLANK_BOXES
    return tuple(
        TallyBox(
            wording.naming.family_face(family),
            setting.deck.members // setting.set_size,
            wording.label("tally.points", n=points) if shows_points else "",
        )
        for family, points in enumerate(setting.family_points)
    )
