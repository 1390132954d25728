"""The rule sheet: all that a game needs on page 1, and the rest on page 2."""

from collections.abc import Iterator

from rulegen.content.blocks import Block, Bullets, Entry, Paragraph, Point, Section, Steps, Table, WorkedExample
from rulegen.content.sheets import Fact, RuleSheet, Sheet
from rulegen.content.text import Line, span_of
from rulegen.language.formatter import joined
from rulegen.prose.context import ProseContext
from rulegen.prose.narration import counted_example, worked_example
from rulegen.prose.outcome_rows import outcome_rows
from rulegen.prose.sheets.frame import listed_notes, sections, sheet
from rulegen.prose.statement import Slot
from rulegen.prose.topics import Statements, deck
from rulegen.prose.variants import variant_entries
from rulegen.ruleset.text import Text


def rule_sheet(wording: ProseContext) -> Sheet:
    said = Statements(wording)
    played, counted = _examples(wording)
    body = RuleSheet(
        facts=tuple(_facts(wording)),
        opening=sections(wording, setup=said.with_notes(Slot.SETUP, "deck", "deal"), turn=_turn(wording, said)),
        example=played[0] if played else None,
        closing=sections(
            wording,
            empty=said.with_notes(Slot.RULE, "empty"),
            winner=said.with_notes(Slot.RULE, "end", "winner") + said.paragraph(Slot.CHECK),
        ),
        further_examples=(*played[1:], *counted),
        more=_page_two(wording, said),
    )
    goal = wording.say("set.goal" if wording.holds("set") else "set.any_goal")
    subheading = joined((wording.texts.line(wording.ruleset.subtitle), goal), " · ")
    return sheet(wording, "rules", body, subheading=subheading, has_examples=bool(played))


def _facts(wording: ProseContext) -> Iterator[Fact]:
    ruleset = wording.ruleset
    values: dict[str, Line] = {
        "players": wording.voice.fill("{n}", n=span_of(ruleset.players[0], ruleset.players[-1])),
        "deck": deck.description(wording) if wording.holds("deck") else (),
        "goal": wording.say(f"winner.goal.{wording.rules.winner}") if wording.holds("winner") else (),
        "age": wording.texts.line(ruleset.age),
        "time": wording.texts.line(ruleset.time),
    }
    return (Fact(wording.say(f"fact.{name}"), value) for name, value in values.items() if value)


def _turn(wording: ProseContext, said: Statements) -> Iterator[Block]:
    asking = [each.line for each in said.of(Slot.RULE, "ask")]
    lines = filter(None, (joined(asking[:1]), joined(asking[1:])))
    steps: tuple[tuple[Block, ...], ...] = (
        (*map(Paragraph, lines), *wording.notes_at("ask")),
        said.with_notes(Slot.RULE, "hit") + said.with_notes(Slot.RULE, "miss"),
        said.with_notes(Slot.RULE, "set"),
    )
    yield Steps(tuple(Point(blocks) for blocks in steps))
    if rows := outcome_rows(wording):
        head = (wording.say("outcome.happens"), wording.say("outcome.follows"))
        yield Table(head, tuple((row.happens, row.follows) for row in rows))


def _examples(wording: ProseContext) -> tuple[list[WorkedExample], list[WorkedExample]]:
    if "examples" in wording.ruleset.hide:
        return [], []
    verified = wording.verified
    played = [worked_example(wording, replay) for replay in verified.replays if wording.holds(*replay.rests_on)]
    counts = verified.counts if wording.holds("deck", "deal", "set", "empty", "end", "winner") else ()
    if not counts and wording.sum_holds and wording.rules.winner == "most_sets":
        counts = (verified.score,)
    return played, [counted_example(wording, count) for count in counts]


def _page_two(wording: ProseContext, said: Statements) -> tuple[Section, ...]:
    ruleset = wording.ruleset

    def free(text: Text | None) -> list[Block]:
        return [wording.texts.markdown(text)] if text else []

    def bullets(slot: Slot) -> list[Block]:
        lines = tuple(each.line for each in said.of(slot))
        return [Bullets(lines)] if lines else []

    about = free(ruleset.intro)
    if names := wording.texts.line(ruleset.other_names):
        about.append(Paragraph(wording.say("page.other_names", names=names)))
    parts: dict[str, list[Block]] = {
        "notes": listed_notes(wording, (note for note in ruleset.notes if not note.replaces)),
        "variants": [] if "variants" in ruleset.hide else list(variant_entries(wording)),
        "questions": [Entry(each.lead, (Paragraph(each.line),)) for each in said.of(Slot.QUESTION)],
        "mistakes": bullets(Slot.MISTAKE),
        "tips": bullets(Slot.TIP),
        "about": about,
        "see_also": free(ruleset.see_also),
        "sources": free(ruleset.sources),
    }
    return sections(wording, **{name: blocks for name, blocks in parts.items() if name not in ruleset.hide})
