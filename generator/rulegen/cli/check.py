"""`rulegen check`"""

import click

from rulegen.cli.findings import Findings
from rulegen.cli.selection import Selection, takes_ruleset
from rulegen.verification import verify


@click.command("check")
@takes_ruleset
def command(selection: Selection) -> None:
    """Verify a ruleset, and write nothing."""
    Findings.of(verify(selection.load())).tell()
