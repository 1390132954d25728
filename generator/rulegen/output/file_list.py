"""The hidden list, in a kit's folder, of the files that rulegen made there."""

import hashlib
import json
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

LIST_NAME = ".rulegen.json"


class WrittenFile(NamedTuple):
    """A file, the digest of its bytes, and the fingerprint of the rules that it states."""

    name: str
    digest: str
    fingerprint: str


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def is_plain_file(path: Path) -> bool:
    return path.is_file() and not path.is_symlink()


def own_files(folder: Path) -> dict[str, WrittenFile]:
    """The files that are still as rulegen wrote them. One that somebody has changed is theirs."""
    try:
        entries = [WrittenFile(*map(str, row)) for row in json.loads((folder / LIST_NAME).read_bytes())]
    except (OSError, ValueError, TypeError):
        return {}
    # Names come from the folder, so that nothing in the list can point outside it.
    listed = {entry.name for entry in entries}
    found = {
        path.name: digest(path.read_bytes()) for path in folder.iterdir() if path.name in listed and is_plain_file(path)
    }
    return {entry.name: entry for entry in entries if found.get(entry.name) == entry.digest}


def serialise(entries: Iterable[WrittenFile]) -> bytes:
    return json.dumps(list(entries)).encode()
