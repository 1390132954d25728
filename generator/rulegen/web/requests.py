"""Reads what the page sends."""

from typing import Any

from flask import request

from rulegen.messages import LANGUAGES
from rulegen.ruleset.sources.decoding import without_controls
from rulegen.web import limits
from rulegen.web.form import Edit
from rulegen.web.state import BadRequest, FormState
from rulegen.web.store import FileStore

_NORWEGIAN = ("no", "nn")


class FilesNeeded(Exception):
    """The server has been restarted, or has dropped these files. The browser sends them, and asks again."""

    def __init__(self, digests: list[str]) -> None:
        super().__init__()
        self.digests = digests


def language() -> str:
    """The one that the address names, or else the first of the browser's that the page is written in."""
    wishes = [request.args.get("lang", ""), *request.accept_languages.values()]
    codes = (wish.lower().partition("-")[0] for wish in wishes)
    return next((code for code in ("nb" if code in _NORWEGIAN else code for code in codes) if code in LANGUAGES), "en")


def state(store: FileStore) -> FormState:
    """A new one, where none is sent. With `make_do`, the browser has no more of its files to send."""
    if _body().get("work") is None:
        return FormState.new(language())
    sent = FormState.unpack(_body()["work"])
    lacking = [digest for digest in sent.digests if store.get(digest) is None]
    if lacking and not _body().get("make_do"):
        raise FilesNeeded(lacking)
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
