"""Keeps other sites, which the same browser also visits, from using the server or framing the page."""

from flask import Flask, Response, abort, request

from rulegen.ruleset.limits import ZIP_FILES
from rulegen.web import limits

HOSTS = ["127.0.0.1", "localhost"]
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def guard(app: Flask) -> None:
    """The routes that take files raise the cap on a request's size for themselves."""
    app.config.update(TRUSTED_HOSTS=HOSTS, MAX_CONTENT_LENGTH=limits.JSON_BYTES, MAX_FORM_PARTS=ZIP_FILES)
    app.before_request(_refuse_other_origins)
    app.after_request(_with_headers)


def _refuse_other_origins() -> None:
    if request.origin not in (None, f"http://{request.host}"):
        abort(403)
    # A link from another site may lead to the page, but to nothing else.
    if request.path != "/" and request.headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin"):
        abort(403)


def _with_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")
    return response
