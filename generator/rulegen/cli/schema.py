"""`rulegen schema`"""

import click

from rulegen.cli import console
from rulegen.ruleset.json_schema import schema


@click.command("schema")
def command() -> None:
    console.result_as_json(schema())
