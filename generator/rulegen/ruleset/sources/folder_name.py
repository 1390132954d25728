"""The name of a build's folder: safe on every system, and different for different builds."""

import re
import unicodedata
import zlib
from collections.abc import Sequence

_UNSAFE = re.compile(r'[<>:"/\\|?*\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]')
_WINDOWS_DEVICE = re.compile(r"(?:con|prn|aux|nul|com\d|lpt\d)(?:\..*)?", re.IGNORECASE)
_PLAIN_CHANGE = re.compile(r"[^\W_]+(?:[-_][^\W_]+)*")
_LONGEST_IN_BYTES = 120


def folder_name(stem: str, changes: Sequence[str] = ()) -> str:
    """Where a change cannot be spelled out whole, a checksum keeps the name apart from its neighbours."""
    safe = _UNSAFE.sub("_", unicodedata.normalize("NFC", stem)).strip(" .") or "_"
    name = "-".join([safe, *(re.sub(r"[\W_]+", "-", change).strip("-") for change in changes)]).rstrip("-")
    if len(name.encode()) > _LONGEST_IN_BYTES or not all(map(_PLAIN_CHANGE.fullmatch, changes)):
        checksum = zlib.crc32(repr((stem, *changes)).encode())
        name = f"{name.encode()[:_LONGEST_IN_BYTES].decode(errors='ignore')}-{checksum:08x}"
    return f"_{name}" if _WINDOWS_DEVICE.fullmatch(name) else name or "_"
