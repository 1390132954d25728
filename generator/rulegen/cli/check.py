"""`rulegen check`"""

import click

from rulegen.cli import console
from rulegen.cli.selection import Selection, takes_ruleset
from rulegen.verification import verify


@click.command("check")
@takes_ruleset
def command(selection: Selection) -> None:
    """Verify a ruleset, and write nothing."""
    verified = verify(selection.load())
    console.warn(verified.warnings)
    console.notify((*verified.notices, *verified.summary))
