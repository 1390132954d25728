"""`rulegen list`"""

import click

from rulegen.cli import console
from rulegen.content.text import span_of
from rulegen.kit import DOCUMENTS
from rulegen.language import phrasebook
from rulegen.ruleset import Ruleset, load, presets


@click.command("list")
def command() -> None:
    """List the ready-made games, their variants, and the documents."""
    games = [row for name in presets() for row in _rows(name, load(preset=name))]
    documents = [(name, console.words(f"documents.{name}")) for name in DOCUMENTS]
    width = max(len(name) for name, _ in games + documents)
    tables = (
        "\n".join([console.words(heading), *(f"  {name:{width}}  {text}" for name, text in rows)])
        for heading, rows in (("list.presets", games), ("list.documents", documents))
    )
    console.result("\n\n".join(tables))


def about(ruleset: Ruleset) -> str:
    """A game in one line."""
    return console.words(
        "list.game",
        title=ruleset.title.in_language(ruleset.language),
        language=phrasebook(ruleset.language).name,
        players=span_of(ruleset.players[0], ruleset.players[-1]),
    )


def _rows(name: str, ruleset: Ruleset) -> list[tuple[str, str]]:
    variants = [(f"  --variant {each.name}", "  " + each.title.in_language("en")) for each in ruleset.variants]
    return [(name, about(ruleset)), *variants]
