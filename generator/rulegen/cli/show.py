"""`rulegen show`"""

import click

from rulegen.cli import console
from rulegen.cli.selection import Selection, takes_ruleset
from rulegen.ruleset import as_json


@click.command("show")
@takes_ruleset
@click.option("--json", "in_json", is_flag=True, help="The ruleset as it was read, unverified, as JSON.")
def command(selection: Selection, in_json: bool) -> None:
    """Show the rules in plain words."""
    ruleset = selection.load()
    if in_json:
        console.warn(ruleset.warnings)
        console.result_as_json(as_json(ruleset))
        return

    from rulegen.prose import ProseContext, rule_sheet
    from rulegen.render import text_of
    from rulegen.verification import verify

    verified = verify(ruleset)
    wording = ProseContext(verified)
    text = text_of(rule_sheet(wording))
    console.warn((*verified.warnings, *wording.warnings))
    console.notify(verified.notices)
    console.result(text.rstrip())
