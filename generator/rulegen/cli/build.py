"""`rulegen build`"""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import click

from rulegen.cli import completion, console, startup
from rulegen.cli.findings import Findings
from rulegen.cli.order import Order
from rulegen.cli.parallel import on_all_cores
from rulegen.cli.selection import Selection, listed, takes_ruleset
from rulegen.cli.viewer import main_file, show_in_viewer
from rulegen.cli.watch import builds
from rulegen.kit import BuildOptions, Kit
from rulegen.print_choices import PRINT_CHOICES
from rulegen.problems import InputError, Problem
from rulegen.render import FORMATS
from rulegen.ruleset import presets
from rulegen.verification import verify


@click.command("build")
@takes_ruleset
@click.option("--all", "every_preset", is_flag=True, help="Every preset, in place of FILE.")
@click.option(
    "--out",
    metavar="DIR",
    type=click.Path(path_type=Path, readable=False),
    default="output",
    show_default=True,
    help="Where the kit's folder is made.",
)
@click.option(
    "--only",
    metavar="A,B",
    multiple=True,
    shell_complete=completion.document_names,
    help="Just these documents; `rulegen list` names them.",
)
@click.option("--format", type=click.Choice(FORMATS, case_sensitive=False), default="pdf", show_default=True)
@click.option(
    "--paper", type=click.Choice(PRINT_CHOICES["paper"].values, case_sensitive=False), default="a4", show_default=True
)
@click.option("--large-print", is_flag=True, help="Big letters, on the pages that it takes.")
@click.option("--ink-saver", is_flag=True, help="Outlines in place of filled areas.")
@click.option("--backs", is_flag=True, help="Backs for the cards of the deck.")
@click.option(
    "--templates",
    metavar="DIR",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Your own CSS or templates, laid over the shipped ones.",
)
@click.option("--watch", is_flag=True, help="Build anew whenever a file is saved, until Ctrl+C.")
@click.option("--open", "opens", is_flag=True, help="Open the kit when it is written.")
def command(selection: Selection, every_preset: bool, watch: bool, opens: bool, **wishes: Any) -> None:
    """Verify a ruleset, then write its documents."""
    only = listed(",".join(wishes.pop("only")).lower())
    out, format, templates = map(wishes.pop, ("out", "format", "templates"))
    order = Order(out, BuildOptions(only, wishes, format, templates=templates))
    if every_preset:
        if watch or selection.is_given:
            raise InputError(Problem("commands.build.all_stands_alone"))
        _build_all(selection, order)
        if opens:
            show_in_viewer(order.out)
        return
    selection.require_one()
    for number, written in enumerate(builds(selection, order) if watch else [order.fulfil(verify(selection.load()))]):
        if opens and number == 0:
            show_in_viewer(written.files[0] if watch else main_file(written))


def _build_all(selection: Selection, order: Order) -> None:
    selections = [replace(selection, preset=name) for name in presets()]
    # A deck takes longest to draw, and would keep one core busy alone if it came last.
    queue = sorted(selections, key=lambda each: not each.load().deck.custom)
    startup.before_rendering()
    # All are made before any is written, so that one that fails leaves the earlier output as it was.
    made = dict(zip(queue, on_all_cores(partial(_make, order), queue), strict=True))
    for number, each in enumerate(selections):
        if number:
            console.tell()
        order.deliver(*made[each])


def _make(order: Order, selection: Selection) -> tuple[Findings, Kit]:
    verified = verify(selection.load())
    return Findings.of(verified), order.make(verified)
