"""What every sheet has around its body, and the sections that several share."""

from collections.abc import Iterable

from rulegen.content.blocks import Block, Section
from rulegen.content.sheets import Body, Sheet
from rulegen.content.text import Line
from rulegen.language.formatter import joined
from rulegen.prose.context import ProseContext
from rulegen.ruleset.notes import Note


def sheet(
    wording: ProseContext,
    name: str,
    body: Body,
    *,
    heading: Line = (),
    subheading: Line = (),
    has_examples: bool = False,
) -> Sheet:
    """The heading is the game's title, unless another is given."""
    game = wording.texts.line(wording.ruleset.title)
    variants = [wording.texts.line(variant.title) for variant in wording.ruleset.applied]
    return Sheet(
        language=wording.texts.language,
        label=wording.label(f"document.{name}"),
        game=game,
        badge=wording.say("page.variant", n=len(variants), variants=joined(variants, ", ")) if variants else (),
        heading=heading or game,
        subheading=subheading,
        footer=wording.label("page.played_through") if has_examples else "",
        page_count=wording.label("page.count", page="{page}", pages="{pages}"),
        body=body,
    )


def sections(wording: ProseContext, **blocks_by_heading: Iterable[Block]) -> tuple[Section, ...]:
    """Those that have something to say."""
    filled = ((name, tuple(blocks)) for name, blocks in blocks_by_heading.items())
    return tuple(Section(wording.say(f"heading.{name}"), blocks) for name, blocks in filled if blocks)


def listed_notes(wording: ProseContext, notes: Iterable[Note]) -> list[Block]:
    """Away from its rule, a note is labelled with its topic."""
    return [
        wording.texts.markdown(note.text, wording.label(f"topic.{note.topic}") if note.topic else "") for note in notes
    ]


def table_labels(wording: ProseContext) -> list[str]:
    """A label for each table of a class; one empty label for a single table."""
    count = len(wording.ruleset.tables)
    return [wording.label("page.table", n=number) for number in range(1, count + 1)] if count > 1 else [""]
