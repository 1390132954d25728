"""The `rulegen` command."""

import sys
from typing import NoReturn

from rulegen.cli import overlap, startup


def main() -> NoReturn:
    """Run the command as a process of its own."""
    startup.begin()
    overlap.start(sys.argv[1:])

    from rulegen.cli import console, help
    from rulegen.cli.app import app

    console.prepare()
    help.translate_click()
    try:
        app.main(prog_name="rulegen")
    except SystemExit as leaving:
        startup.leave(leaving.code)
