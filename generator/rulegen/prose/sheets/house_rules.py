"""The sheet of what the house does differently."""

from rulegen.content.blocks import Paragraph, Point
from rulegen.content.sheets import Contrast, Difference, HouseRules, Sheet
from rulegen.prose import pictures
from rulegen.prose.context import ProseContext
from rulegen.prose.differences import rule_differences
from rulegen.prose.narration import Narrator
from rulegen.prose.sheets.frame import listed_notes, sections, sheet


def house_rules(wording: ProseContext) -> Sheet:
    parent = wording.verified.parent
    usual = wording.beside(parent) if parent else wording
    differences = rule_differences(usual, wording)
    contrast = None if "examples" in wording.ruleset.hide else _contrast(usual, wording, differences.get("deal"))
    notes = sections(wording, own_words=listed_notes(wording, wording.ruleset.notes))
    body = HouseRules(
        wording.label("house.usually"),
        wording.label("house.here"),
        tuple(differences.values()),
        contrast,
        notes[0] if notes else None,
    )
    usual_title = wording.texts.line(usual.ruleset.title)
    differs = (
        "house.differs" if usual_title != wording.texts.line(wording.ruleset.title) else "house.differs_from_usual"
    )
    return sheet(
        wording,
        "house_rules",
        body,
        heading=wording.say("document.house_rules"),
        subheading=wording.say(differs if differences or notes else "house.as_usual", game=usual_title),
        has_examples=bool(contrast and wording.verified.contrast),
    )


def _contrast(usual: ProseContext, here: ProseContext, deal: Difference | None) -> Contrast | None:
    heading = here.say("house.contrast")
    if replays := here.verified.contrast:
        # The position is of the house's deck, so the house's words name its cards on both sides.
        before = Narrator(usual if usual.ruleset.deck == here.ruleset.deck else here, replays[0])
        after = Narrator(here, replays[1])
        moves = [replay.moves[0] for replay in replays]
        return Contrast(
            heading,
            after.opening(after.ask(moves[1])),
            tuple(before.told(moves[0], with_ask=False)),
            tuple(after.told(moves[1], with_ask=False)),
        )
    if deal and pictures.dealing(usual) != pictures.dealing(here):
        sides = ((Point((), pictures.dealing(wording)),) for wording in (usual, here))
        return Contrast(heading, Point((Paragraph(here.say("house.dealt")),)), *sides)
    return None
