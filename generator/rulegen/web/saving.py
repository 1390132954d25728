"""Writes the ruleset file that the command line builds, in a zip if other files go with it."""

import io
import json
import re
import zipfile
from collections.abc import Mapping
from pathlib import PurePosixPath
from typing import Any

from rulegen.images.photo import is_picture
from rulegen.messages import message
from rulegen.ruleset import Ruleset
from rulegen.ruleset.reading.report import Report
from rulegen.ruleset.sources.archive import tidy_path
from rulegen.ruleset.sources.decoding import decode
from rulegen.ruleset.yaml.rewriting import rewrite_tree
from rulegen.web.form.deck import has_file_aside
from rulegen.web.review import Review
from rulegen.web.state import FormState, file_bytes, file_tree, is_tree
from rulegen.web.store import FileStore

# What is set aside is a comment at the file's end, so that it comes back here and means nothing to `rulegen build`.
_ASIDE_MARK = "# rulegen-set-aside: "
_ASIDE = re.compile(rf"(?:^# rulegen: .*\n)?^{_ASIDE_MARK}(.*)\n?".encode(), re.MULTILINE)


def save(state: FormState, review: Review, store: FileStore, language: str) -> tuple[str, bytes]:
    """The file's name and its bytes. An opened file keeps every line that was not changed."""
    files = {path: data for path, digest in state.files.items() if (data := store.get(digest)) is not None}
    original = files.pop(state.name, None)
    text = rewrite_tree(original, state.name, file_tree(state.tree)) if original else file_bytes(state.tree)
    if state.aside != read_aside(text):
        text = _with_aside(text, state, language)
    if review.is_whole and not has_file_aside(state):
        # A photo that was taken off its card is not passed on.
        named, used = state.named_paths(), _photo_digests(review.ruleset)
        unused = {path for path in files.keys() - named if is_picture(path) and state.files[path] not in used}
        files = {path: data for path, data in files.items() if path not in unused}
    name = PurePosixPath(state.name)
    return (f"{name.stem}.zip", _zip({state.name: text} | files)) if files else (name.name, text)


def read_aside(text: bytes) -> dict[str, Any]:
    found = _ASIDE.search(text)
    try:
        aside = json.loads(found[1]) if found else {}
    except (ValueError, RecursionError):
        return {}
    return aside if isinstance(aside, dict) and is_tree(aside) else {}


def _with_aside(text: bytes, state: FormState, language: str) -> bytes:
    text = _ASIDE.sub(b"", text)
    if not state.aside:
        return text
    if b"\0" in text:  # UTF-16, to which no ASCII can be added
        text = decode(text, state.name, Report()).encode()
    end = "\r\n" if b"\r\n" in text else "\n"
    lines = f"# rulegen: {message('page.aside', language)}{end}{_ASIDE_MARK}{json.dumps(state.aside)}{end}"
    return text + (b"" if text.endswith(b"\n") else end.encode()) + lines.encode("ascii")


def _photo_digests(ruleset: Ruleset | None) -> set[str]:
    return {photo.digest for photo in ruleset.photos} | _photo_digests(ruleset.parent) if ruleset else set()


def _zip(files: Mapping[str, bytes]) -> bytes:
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for path, data in files.items():
            archive.writestr(tidy_path(path), data)
    return stream.getvalue()
