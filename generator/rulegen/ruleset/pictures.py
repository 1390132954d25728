"""Looks a card's picture over without decoding it, so that a bad one is refused before anything is drawn."""

import io
import warnings

from rulegen.photo import Photo
from rulegen.problems import InputError, Place
from rulegen.ruleset import limits
from rulegen.ruleset.report import Mistake, problem
from rulegen.ruleset.sources import File

# Pillow knows many more, among them EPS, which it reads by running Ghostscript.
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF")


def read_photo(file: File, written: str, place: Place) -> Photo:
    from hashlib import sha256

    data = file.read(limits.PICTURE_BYTES, place)
    if data[:1024].lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<"):
        from rulegen.ruleset.svg import check_svg

        check_svg(data, written, place)
    else:
        _check_header(data, written, place)
    digest = sha256(data).hexdigest()

    def read_again() -> bytes:
        try:
            again = file.read(limits.PICTURE_BYTES, place)
        except Mistake as mistake:
            raise InputError(mistake.problem) from None
        if sha256(again).hexdigest() != digest:
            raise InputError(problem("picture.changed", place, file=written))
        return again

    return Photo(written.replace("\\", "/"), digest, read_again, place)


def _check_header(data: bytes, name: str, place: Place) -> None:
    from PIL import Image, features

    formats: tuple[str, ...] = _FORMATS
    if data[4:12] == b"ftypavif" and features.check("avif"):
        formats = ("AVIF",)
    elif data[4:8] == b"ftyp":
        from pi_heif import register_heif_opener

        register_heif_opener()
        formats = ("HEIF",)
    too_large = Mistake("limit.pixels", place, file=name, limit=limits.PICTURE_MEGAPIXELS)
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data), formats=formats) as image:
            pixels = image.width * image.height
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, EOFError, SyntaxError, RuntimeError):
        raise Mistake("picture.unreadable", place, file=name) from None
    if pixels > limits.PICTURE_MEGAPIXELS * 1_000_000:
        raise too_large
