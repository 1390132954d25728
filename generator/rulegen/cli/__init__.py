"""The `rulegen` command."""

from typing import NoReturn

from rulegen.cli import startup


def main() -> NoReturn:
    """Run the command as a process of its own."""
    startup.begin()

    from rulegen.cli import console, help
    from rulegen.cli.app import app

    console.prepare()
    help.translate_click()
    try:
        app.main(prog_name="rulegen")
    except SystemExit as leaving:
        startup.leave(leaving.code)
