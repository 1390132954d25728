"""`rulegen setup`, and the offer of it that `build` and `serve` make."""

import os

import click

from rulegen.cli import console
from rulegen.cli.progress import progress_bar
from rulegen.pango import has_pango
from rulegen.pango.places import System
from rulegen.problems import Problem


@click.command("setup")
def command() -> None:
    from rulegen.pango.installing import why_no_pdf

    if why_no_pdf():
        _get_pango()
    console.notify([Problem("setup.works")])


def offer_pango() -> None:
    """Where it is missing and is not fetched here, rendering raises the error that names `rulegen setup`."""
    if not has_pango() and (os.environ.get("RULEGEN_SETUP") == "yes" or console.confirm(Problem("setup.offer"))):
        _get_pango()


def _get_pango() -> None:
    from rulegen.pango.installing import install_own_copy

    console.notify([Problem("setup.downloading", {"folder": str(System.current().own_copy)})])
    with progress_bar("kB") as progress:
        install_own_copy(progress)
