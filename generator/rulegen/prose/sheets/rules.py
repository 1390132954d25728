"""The rule sheet: all that a game needs on page 1, and the rest on page 2."""

from collections.abc import Iterator

from rulegen.content.blocks import Block, Bullets, Entry, Paragraph, Point, Section, Steps, WorkedExample
from rulegen.content.sheets import Fact, RuleSheet, Sheet
from rulegen.content.text import Line, joined, span_of
from rulegen.prose.context import ProseContext
from rulegen.prose.differences import variant_entries
from rulegen.prose.narration import counted_example, worked_example
from rulegen.prose.outcome_rows import outcome_table
from rulegen.prose.sheets.frame import listed_notes, sections, sheet
from rulegen.prose.statement import Slot
from rulegen.prose.topics import NEXT_PLAYER_OPTIONS, Statements, deck
from rulegen.ruleset import Text


def rule_sheet(context: ProseContext) -> Sheet:
    said = Statements(context, notes_once=True)
    played, counted = _examples(context)
    # This comes first, so that it gets the notes on its options.
    next_player = (*outcome_table(context), *said.notes_about(*NEXT_PLAYER_OPTIONS))
    body = RuleSheet(
        facts=tuple(_facts(context)),
        opening=sections(
            context,
            setup=said.bullets(Slot.SETUP, "deck", "deal"),
            turn=[_steps(said)],
            next=next_player,
            jokers=said.bullets(Slot.RULE, "jokers"),
        ),
        example=played[0] if played else None,
        closing=sections(
            context, empty=said.bullets(Slot.RULE, "empty"), winner=said.bullets(Slot.RULE, "end", "winner")
        ),
        further_examples=(*played[1:], *counted),
        more=_page_two(context, said),
    )
    goal = context.say("set.goal" if context.holds("set_size") else "set.any_goal")
    subheading = joined((context.texts.line(context.ruleset.subtitle), goal), " · ")
    return sheet(context, "rules", body, subheading=subheading, has_examples=bool(played))


def _facts(context: ProseContext) -> Iterator[Fact]:
    ruleset, players, rounds = context.ruleset, context.setup.players, context.rules.rounds
    values: dict[str, Line] = {
        "players": context.formatter.fill("{n}", n=span_of(players[0], players[-1])),
        "deck": deck.description(context) if context.holds("deck") else (),
        "goal": context.say(f"winner.goal.{context.counted}") if context.holds("winner") else (),
        "rounds": context.formatter.fill("{n}", n=rounds) if rounds and context.holds("rounds") else (),
        "age": context.texts.line(ruleset.age),
        "time": context.texts.line(ruleset.time),
    }
    return (Fact(context.say(f"fact.{name}"), value) for name, value in values.items() if value)


def _steps(said: Statements) -> Steps:
    steps = (said.paragraphs(Slot.RULE, *parts) for parts in (["ask"], ["hit", "miss", "thanks"], ["set"]))
    return Steps(tuple(Point(blocks) for blocks in steps if blocks))


def _examples(context: ProseContext) -> tuple[list[WorkedExample], list[WorkedExample]]:
    if "examples" in context.ruleset.hide:
        return [], []
    verified = context.verified
    counts = verified.counts
    if not counts and context.scores_add_up and context.rules.winner == "most_sets":
        counts = (verified.score,) if context.ruleset.holds(*verified.score.rests_on) else ()
    played = [worked_example(context, replay) for replay in verified.replays]
    return played, [counted_example(context, count) for count in counts]


def _page_two(context: ProseContext, said: Statements) -> tuple[Section, ...]:
    ruleset = context.ruleset

    def free(text: Text | None) -> list[Block]:
        return [context.texts.markdown(text)] if text else []

    def bullets(slot: Slot) -> list[Block]:
        lines = tuple(each.line for each in said.of(slot))
        return [Bullets(lines)] if lines else []

    about = free(ruleset.intro)
    if names := context.texts.line(ruleset.other_names):
        about.append(Paragraph(context.say("page.other_names", names=names)))
    parts: dict[str, list[Block]] = {
        "notes": listed_notes(context, (note for note in ruleset.notes if not note.about)),
        "variants": [] if "variants" in ruleset.hide else list(variant_entries(context)),
        "questions": [Entry(each.lead, (Paragraph(each.line),)) for each in said.of(Slot.QUESTION)],
        "mistakes": bullets(Slot.MISTAKE),
        "tips": bullets(Slot.TIP),
        "about": about,
        "see_also": free(ruleset.see_also),
        "sources": free(ruleset.sources),
    }
    return sections(context, **{name: blocks for name, blocks in parts.items() if name not in ruleset.hide})
