"""The variants on a rule sheet: what each changes comes from its options, and only the reason from its text."""

from collections.abc import Iterator

from rulegen.content.blocks import Entry, Paragraph
from rulegen.content.text import Line
from rulegen.prose.context import ProseContext
from rulegen.prose.differences import changed_sentences
from rulegen.prose.statement import Slot, pack
from rulegen.prose.topics import Statements
from rulegen.verification.changes import changed_options


def variant_entries(context: ProseContext) -> Iterator[Entry]:
    for variant, verified in context.verified.variants:
        changed = changed_options(context.ruleset, verified.ruleset)
        if context.holds(*changed):
            lines = (context.texts.line(variant.text), *_changes(context, context.beside(verified), changed))
            yield Entry(context.texts.line(variant.title), tuple(map(Paragraph, pack(lines))))


def _changes(usual: ProseContext, varied: ProseContext, changed: tuple[str, ...]) -> Iterator[Line]:
    for subject, (_, sentences) in changed_sentences(usual, varied).items():
        yield from sentences or [varied.say("variant.without", subject=varied.say(f"subject.{subject}"))]
        if subject == "players" and "deal" not in changed:
            yield from (each.line for each in Statements(varied).of(Slot.DIFF) if each.rule == "deal")
        if subject == "set":
            yield varied.say("variant.one_size", usual=usual.formatter.shared["size"])
            if varied.sets_add_up:
                yield varied.say("variant.total")
    if not changed:
        yield varied.say("variant.same_rules")
