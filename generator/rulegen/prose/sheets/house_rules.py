"""The sheet of what the house does differently."""

from rulegen.content.blocks import Paragraph, Point
from rulegen.content.sheets import Contrast, HouseRules, Sheet
from rulegen.prose import pictures
from rulegen.prose.context import ProseContext
from rulegen.prose.differences import changed_sentences, rule_differences
from rulegen.prose.narration import Narrator
from rulegen.prose.sheets.frame import listed_notes, sections, sheet


def house_rules(context: ProseContext) -> Sheet:
    parent = context.verified.parent
    usual = context.beside(parent) if parent else context
    differences = tuple(rule_differences(usual, context))
    contrast = None if "examples" in context.ruleset.hide else _contrast(usual, context)
    notes = sections(context, own_words=listed_notes(context, context.ruleset.notes))
    body = HouseRules(
        context.label("house.usually"),
        context.label("house.here"),
        differences,
        contrast,
        notes[0] if notes else None,
    )
    usual_title = context.texts.line(usual.ruleset.title)
    differs = (
        "house.differs" if usual_title != context.texts.line(context.ruleset.title) else "house.differs_from_usual"
    )
    return sheet(
        context,
        "house_rules",
        body,
        heading=context.say("document.house_rules"),
        subheading=context.say(differs if differences or notes else "house.as_usual", game=usual_title),
        has_examples=bool(contrast and context.verified.contrast),
    )


def _contrast(usual: ProseContext, here: ProseContext) -> Contrast | None:
    heading = here.say("house.contrast")
    if replays := here.verified.contrast:
        # The position is of the house's deck, so the house's words name its cards on both sides.
        before = Narrator(usual if usual.ruleset.deck == here.ruleset.deck else here, replays[0])
        after = Narrator(here, replays[1])
        moves = [replay.moves[0] for replay in replays]
        return Contrast(
            heading,
            after.opening(after.ask(moves[1]), here.say("example.marked")),
            tuple(before.told(moves[0], with_ask=False)),
            tuple(after.told(moves[1], with_ask=False)),
        )
    if "deal" in changed_sentences(usual, here) and pictures.dealing(usual) != pictures.dealing(here):
        sides = ((Point((), pictures.dealing(context)),) for context in (usual, here))
        return Contrast(heading, Point((Paragraph(here.say("house.dealt")),)), *sides)
    return None
