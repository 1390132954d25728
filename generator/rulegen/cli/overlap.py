"""A second process imports WeasyPrint while the first reads, verifies and words, and then renders for it."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from typing import TYPE_CHECKING, BinaryIO, NoReturn

from rulegen.cli import startup

if TYPE_CHECKING:
    from rulegen.render import Rendered

_pipes: tuple[BinaryIO, BinaryIO] | None = None


def start(arguments: list[str]) -> None:
    """Called before the arguments are parsed, so it guesses. A wrong guess only wastes the other core."""
    global _pipes
    makes_one_pdf_kit = arguments[:1] == ["build"] and not {"--all", "--watch", "--format"} & set(arguments)
    if sys.platform != "linux" or not makes_one_pdf_kit or len(os.sched_getaffinity(0)) < 2:
        return
    startup.before_rendering()
    (job_out, job_in), (result_out, result_in) = os.pipe(), os.pipe()
    if os.fork() == 0:
        os.close(job_in)
        _render_one(os.fdopen(job_out, "rb"), os.fdopen(result_in, "wb"))
    os.close(job_out)
    os.close(result_in)
    _pipes = os.fdopen(job_in, "wb"), os.fdopen(result_out, "rb")


def _render_one(jobs: BinaryIO, results: BinaryIO) -> NoReturn:
    try:
        os.closerange(0, 3)  # so that nobody who reads the command's output waits for this process
        import pickle

        from rulegen.pango import require_weasyprint
        from rulegen.render import render

        require_weasyprint()
        import_module("jinja2")
        pickle.dump(render(*pickle.load(jobs)), results)
        results.close()
    finally:
        os._exit(0)


def render(*arguments: object, progress: Callable[[int, int], None] | None) -> "Rendered":
    """What the other process cannot be sent (photos), or fails at, is rendered here, with the usual errors."""
    global _pipes
    import pickle

    if _pipes:
        (jobs, results), _pipes = _pipes, None
        with suppress(pickle.PicklingError, AttributeError, TypeError, EOFError, OSError), results:
            with jobs:
                jobs.write(pickle.dumps(arguments))
            rendered: Rendered = pickle.load(results)
            return rendered
    here: Callable[..., Rendered] = import_module("rulegen.render").render
    return here(*arguments, progress=progress)
