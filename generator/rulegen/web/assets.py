"""The page's own files. A request's path is only ever a key in this table, and never a path on disk."""

from functools import cache
from pathlib import Path

from flask import Response, abort, request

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
    if name not in _assets():
        abort(404)
    path, kind = _assets()[name]
    response = Response(path.read_bytes(), mimetype=kind, headers={"Cache-Control": "no-cache"})
    response.add_etag()
    response.make_conditional(request)
    return response
