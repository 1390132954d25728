"""`rulegen schema`"""

import click

from rulegen.cli import console
from rulegen.ruleset import schema


@click.command("schema")
def command() -> None:
    """Print the JSON Schema of a ruleset, for editors."""
    console.result_as_json(schema())
