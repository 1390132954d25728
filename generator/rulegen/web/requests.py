"""Reads what the page sends."""

from typing import Any

from flask import abort, make_response, request

from rulegen.ruleset.sources.decoding import without_controls
from rulegen.user_language import known_language
from rulegen.web import limits
from rulegen.web.form import Edit
from rulegen.web.state import BadRequest, FormState
from rulegen.web.store import FileStore


def language() -> str:
    """The one that the address names, or else the first of the browser's that the page is written in."""
    wishes = [request.args.get("lang", ""), *request.accept_languages.values()]
    return next(filter(None, map(known_language, wishes)), "en")


def state(store: FileStore) -> FormState:
    """A new one, where none is sent. With `make_do`, the browser has no more of its files to send."""
    if _body().get("work") is None:
        return FormState.new(language())
    sent = FormState.unpack(_body()["work"])
    lacking = [digest for digest in sent.digests if store.get(digest) is None]
    if lacking and not _body().get("make_do"):
        # The server has been restarted, or has dropped these files. The browser sends them, and asks again.
        abort(make_response({"needed": lacking}, 409))
    return sent


def edits() -> list[Edit]:
    sent = _body().get("edits", [])
    if not isinstance(sent, list) or len(sent) > limits.EDITS:
        raise BadRequest
    if not all(isinstance(edit, list) and list(map(type, edit)) == [str, str] for edit in sent):
        raise BadRequest
    return [Edit(field, without_controls(value)) for field, value in sent]


def number(key: str, allowed: range) -> int:
    """The nearest that is allowed."""
    value = _body().get(key, 0)
    if not isinstance(value, int):
        raise BadRequest
    return min(max(value, allowed[0]), allowed[-1])


def switch(key: str) -> bool:
    return bool(_body().get(key))


def _body() -> dict[str, Any]:
    try:
        body = request.get_json()
    except RecursionError:
        raise BadRequest from None
    if not isinstance(body, dict):
        raise BadRequest
    return body
