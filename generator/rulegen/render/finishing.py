"""The last touches to a PDF, between WeasyPrint's making it and its bytes."""

import zlib
from functools import lru_cache
from typing import Any

import pydyf


def finish(_document: Any, pdf: Any) -> None:
    pdf.catalog["ViewerPreferences"]["PrintScaling"] = "/None"
    for stream in pdf.objects:
        if isinstance(stream, pydyf.Stream) and stream.compress:
            _compress(stream)


def _compress(stream: Any) -> None:
    """Left to itself, pydyf packs the same fonts anew for every file, and at zlib's slowest level."""
    content = b"\n".join(item if isinstance(item, bytes) else _bytes_of(item) for item in stream.stream)
    stream.stream, stream.compress = [_deflated(content)], False
    stream.extra = {**stream.extra, "Filter": "/FlateDecode"}


def _bytes_of(item: object) -> bytes:
    return bytes(pydyf.Array([item]).data[1:-1])


@lru_cache(maxsize=24)
def _deflated(content: bytes) -> bytes:
    return zlib.compress(content, 4)
