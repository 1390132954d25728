"""Jinja, in its sandbox, over the shipped templates and the user's own."""

import traceback
from functools import cache
from pathlib import Path, PurePath

from jinja2 import FileSystemLoader, StrictUndefined, TemplateSyntaxError
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup

from rulegen.content.text import plain
from rulegen.problems import InputError, Place, Problem
from rulegen.render.markup import line_html, mm, printable
from rulegen.render.text.notes import note_html
from rulegen.resources import TEMPLATES


class _Sandbox(ImmutableSandboxedEnvironment):
    def is_safe_attribute(self, obj: object, attr: str, value: object) -> bool:
        """A path would let a template read and write any file."""
        return not isinstance(obj, PurePath) and super().is_safe_attribute(obj, attr, value)


class Templates:
    def __init__(self, folder: Path | None) -> None:
        if folder is not None and not folder.is_dir():
            raise InputError(Problem("printing.no_template_folder", place=Place(str(folder))))
        self.folder = folder
        self._jinja = _Sandbox(
            loader=FileSystemLoader([*filter(None, [folder]), TEMPLATES], encoding="utf-8-sig"),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            optimized=False,  # the optimizer takes longer than it saves
        )
        self._jinja.filters.update(line=line_html, plain=plain, markdown=note_html, mm=mm, kind=_kind)

    def warnings(self) -> list[Problem]:
        """A folder of which nothing is used has most likely a file of the wrong name."""
        folder = self.folder
        shipped = (path.relative_to(TEMPLATES) for kind in ("*.html", "css/*.css") for path in TEMPLATES.glob(kind))
        if folder is None or any((folder / name).is_file() for name in (Path("custom.css"), *shipped)):
            return []
        return [Problem("printing.no_own_templates", place=Place(str(folder)))]

    def fill(self, name: str, /, **values: object) -> Markup:
        try:
            return Markup(printable(self._jinja.get_template(name).render(values)))
        except InputError:
            raise
        except Exception as error:  # a template can raise anything
            if self.folder is None:
                raise
            reason = error.message if isinstance(error, TemplateSyntaxError) else str(error)
            problem = Problem("printing.broken_template", {"reason": reason or ""}, _place_of(error, self.folder))
            raise InputError(problem) from error


def templates_for(folder: Path | None) -> Templates:
    """The user's own are read anew each time, since they may be edited while the program watches."""
    return _shipped() if folder is None else Templates(folder)


@cache
def _shipped() -> Templates:
    return Templates(None)


def _kind(value: object) -> str:
    return type(value).__name__


def _place_of(error: Exception, folder: Path) -> Place:
    """Jinja puts the templates' own lines into the traceback."""
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        file = Path(frame.filename)
        if file.suffix != ".py" and file.is_file() and file.resolve().is_relative_to(folder.resolve()):
            return Place(frame.filename, frame.lineno)
    return Place(str(folder))
