"""Pictures made ready for the paper, at 300 dpi. Nothing is ever cut off but by the picture's own `crop`."""

import os
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from io import BytesIO
from typing import TYPE_CHECKING, NamedTuple

from rulegen.images.photo import Photo
from rulegen.problems import InputError, Problem

if TYPE_CHECKING:
    from PIL.Image import Image

_PIXELS_PER_MM = 300 / 25.4
_ON_A_CARD = (680, 900)  # the most that a card has room for
_GROUND = (72, 72)


class Scaled(NamedTuple):
    """A JPEG, or a PNG where some of it is transparent. The size is in pixels."""

    data: bytes
    media_type: str
    width: int
    height: int


class _ForCard(NamedTuple):
    picture: Scaled
    ground: Scaled
    left_out: tuple[str, ...]


def framed(photo: Photo, width: float, height: float) -> Scaled:
    """What the photo's `crop` names, or else all of it, with enough pixels for a frame of this many millimetres."""
    frame = max(1, round(width * _PIXELS_PER_MM)), max(1, round(height * _PIXELS_PER_MM))
    ready = _for_card(photo).picture
    scale = min(frame[0] / ready.width, frame[1] / ready.height)
    if scale > 1.1 and (frame[0] > _ON_A_CARD[0] or frame[1] > _ON_A_CARD[1]):
        return _enlarged(photo, frame)
    return ready if scale > 0.6 else _shrunk(ready, frame)


def whole(photo: Photo, width: float, height: float) -> Scaled:
    """As `framed`, whatever the `crop`."""
    return framed(replace(photo, crop=None), width, height)


def at_most(photo: Photo, pixels: int) -> Scaled:
    """With no side longer than this. It is not kept in memory."""
    from rulegen.images.decoding import decode

    return _encode(decode(photo, (pixels, pixels))[0])


def is_opaque(photo: Photo) -> bool:
    """A cut-out is not, and needs no ground."""
    return _for_card(photo).picture.media_type == "image/jpeg"


def ground(photo: Photo) -> Scaled:
    """The photo's own colours, blurred, to fill what it leaves of a frame of another shape."""
    return _for_card(photo).ground


def prepare(photos: Sequence[Photo], progress: Callable[[int, int], None] | None) -> list[Problem]:
    """Read the photos, a few at a time. Returns the warnings, and refuses all unreadable ones at once."""
    if not photos:
        return []
    from concurrent.futures import ThreadPoolExecutor

    warnings: list[Problem] = []
    errors: list[Problem] = []
    pool = ThreadPoolExecutor(min(4, os.cpu_count() or 1))
    try:
        for done, (photo, work) in enumerate([(photo, pool.submit(_for_card, photo)) for photo in photos], 1):
            try:
                if left_out := work.result().left_out:
                    warnings.append(photo.problem("left_out", parts=left_out))
            except InputError as error:
                errors += error.problems
            if progress:
                progress(done, len(photos))
    finally:
        pool.shutdown(cancel_futures=True)
    if errors:
        raise InputError(*errors)
    return warnings


@lru_cache(maxsize=490)  # the largest deck, with its back and logo
def _for_card(photo: Photo) -> _ForCard:
    from PIL import ImageFilter

    from rulegen.images.decoding import decode, shrink

    image, left_out = decode(photo, _ON_A_CARD)
    blurred = shrink(image.reduce(4), _GROUND).filter(ImageFilter.GaussianBlur(9))
    return _ForCard(_encode(image), _encode(blurred), left_out)


@lru_cache(maxsize=32)
def _enlarged(photo: Photo, frame: tuple[int, int]) -> Scaled:
    from rulegen.images.decoding import decode

    return _encode(decode(photo, frame)[0])


@lru_cache(maxsize=1024)
def _shrunk(ready: Scaled, frame: tuple[int, int]) -> Scaled:
    from PIL import Image

    from rulegen.images.decoding import shrink

    image = Image.open(BytesIO(ready.data))
    image.draft(None, frame)
    return _encode(shrink(image, frame))


def _encode(image: "Image") -> Scaled:
    file = BytesIO()
    if image.mode == "RGBA":
        image.save(file, "PNG", compress_level=3)
        return Scaled(file.getvalue(), "image/png", *image.size)
    # Half the resolution is enough for a photo's colours, but not for the edges of a drawing, which has few.
    image.save(file, "JPEG", quality=88, subsampling=0 if image.getcolors(4096) else 2)
    return Scaled(file.getvalue(), "image/jpeg", *image.size)
