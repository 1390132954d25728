"""A card's picture, on its way from the ruleset's folder to the paper."""

import warnings
from collections.abc import Callable
from dataclasses import dataclass, field
from io import BytesIO
from typing import TYPE_CHECKING, Literal, TypeAlias

from rulegen.problems import InputError, Place, Problem

if TYPE_CHECKING:
    from PIL.Image import Image

# Or left, top, right and bottom, in percent of the upright picture.
Crop: TypeAlias = Literal["whole"] | tuple[float, float, float, float]

MOST_MEGAPIXELS = 120
UNREADABLE = (OSError, ValueError, SyntaxError, EOFError, RuntimeError)  # what Pillow raises for a damaged file
# Pillow knows many more, among them EPS, which it reads by running Ghostscript.
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF")


@dataclass(frozen=True)
class Photo:
    """Read only when it is drawn, so that a deck of large photos is never in memory all at once."""

    path: str
    digest: str  # of the file's bytes: equal pictures are scaled once, and a changed one is scaled anew
    read: Callable[[], bytes] = field(compare=False, repr=False)
    place: Place | None = field(default=None, compare=False)
    crop: Crop | None = None


def is_svg(data: bytes) -> bool:
    return data[:1024].lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<")


def opened(data: bytes, name: str, place: Place | None) -> "Image":
    """Known by its content, and not yet decoded. Raises one of `UNREADABLE`, or `InputError` past the limit."""
    from PIL import Image, features

    formats: tuple[str, ...] = _FORMATS
    if data[4:12] == b"ftypavif" and features.check("avif"):
        formats = ("AVIF",)
    elif data[4:8] == b"ftyp":
        from pi_heif import register_heif_opener

        register_heif_opener()
        formats = ("HEIF",)
    too_large = InputError(Problem("reading.limit.pixels", {"file": name, "limit": MOST_MEGAPIXELS}, place))
    try:
        with warnings.catch_warnings(action="ignore"):  # of large pictures; the limit is our own
            image = Image.open(BytesIO(data), formats=formats)
    except Image.DecompressionBombError:
        raise too_large from None
    if image.width * image.height > MOST_MEGAPIXELS * 1_000_000:
        raise too_large
    return image
