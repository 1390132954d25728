"""The page's own files and templates. A request's path is only ever a key in a table, and never a path on disk."""

from functools import cache
from pathlib import Path

from flask import Response, abort, request
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from rulegen.messages import message
from rulegen.resources import TEMPLATES

_KINDS = (
    (TEMPLATES / "web" / "css", ".css", "text/css"),
    (TEMPLATES / "web" / "js", ".js", "text/javascript"),
    (TEMPLATES / "web" / "images", ".svg", "image/svg+xml"),
    (TEMPLATES / "fonts", ".ttf", "font/ttf"),
)


@cache
def _assets() -> dict[str, tuple[Path, str]]:
    return {path.name: (path, kind) for folder, suffix, kind in _KINDS for path in folder.glob(f"*{suffix}")}


def asset(name: str) -> Response:
    path, kind = _assets().get(name) or abort(404)
    response = Response(path.read_bytes(), mimetype=kind, headers={"Cache-Control": "no-cache"})
    response.add_etag()
    response.make_conditional(request)
    return response


@cache
def _templates(language: str) -> Environment:
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES / "web" / "html"),
        autoescape=True,
        undefined=StrictUndefined,
        auto_reload=False,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(language=language, t=lambda key, **values: message(f"page.{key}", language, **values))
    return environment


def fill(template: str, language: str, /, **values: object) -> str:
    """Everything in it is escaped, and `t` gives a message in the page's language."""
    return _templates(language).get_template(template).render(values)
