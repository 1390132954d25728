"""The teacher's plan: who sits where, what to print, and the standings."""

from rulegen.content.blocks import Section, Table
from rulegen.content.sheets import ClassPlan, ScoreTable, Seating, Sheet
from rulegen.content.text import Line, Span
from rulegen.language.formatter import joined
from rulegen.prose.context import ProseContext
from rulegen.prose.sheets.frame import sheet, table_labels


def class_plan(context: ProseContext) -> Sheet:
    ruleset = context.ruleset
    tables = tuple(
        ScoreTable(label, tuple((Span(name),) for name in names))
        for label, names in zip(table_labels(context), ruleset.tables, strict=True)
    )
    body = ClassPlan(
        rounds=(Seating(context.say("class_plan.seating"), tables),),
        printing=_printing(context),
        standings_heading=context.say("class_plan.standings"),
        standings=_standings(context),
    )
    size = context.say("class_plan.size", names=len(ruleset.names), tables=len(ruleset.tables))
    subheading = joined((context.texts.line(ruleset.title), size), " · ")
    return sheet(context, "class_plan", body, heading=context.say("document.class_plan"), subheading=subheading)


def _printing(context: ProseContext) -> Section:
    tables, rounds = len(context.ruleset.tables), context.rules.rounds
    needed = [
        ("deck", tables, "deck"),
        ("summary", tables, "each_table"),
        ("scoreboard", 1, "slips" if rounds else "boards"),
        ("tally_cards", rounds or 1, "tally_cards"),
        ("rules", 1, "read_first"),
    ]
    if context.ruleset.deck.pairs:
        needed.append(("answer_key", 1, "keep"))
    head = tuple(context.say(f"class_plan.{column}") for column in ("what", "copies", "use"))
    rows = tuple(
        (context.say(f"document.{document}"), (Span(str(copies), "strong"),), context.say(f"class_plan.{use}"))
        for document, copies, use in needed
    )
    return Section(context.say("class_plan.printing"), (Table(head, rows),))


def _standings(context: ProseContext) -> Table:
    rounds = [context.say("page.round", n=number) for number in range(1, (context.rules.rounds or 0) + 1)]
    head = (context.say("tally.name"), *rounds, context.say("scoreboard.total"), context.say("class_plan.place"))
    blanks: tuple[Line, ...] = ((),) * (len(head) - 1)
    return Table(head, tuple(((Span(name),), *blanks) for name in context.ruleset.names))
