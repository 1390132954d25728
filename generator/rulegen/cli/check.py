"""`rulegen check`"""

import click

from rulegen.cli.report import VerificationReport, tell_verified
from rulegen.cli.selection import Selection, takes_ruleset
from rulegen.verification import verify


@click.command("check")
@takes_ruleset
def command(selection: Selection) -> None:
    tell_verified(VerificationReport.of(verify(selection.load())))
