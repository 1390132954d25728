"""Pictures made ready for the paper, at 300 dpi. Nothing is ever cut off but by the picture's own `crop`."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import lru_cache
from io import BytesIO
from itertools import count
from threading import Lock
from typing import TYPE_CHECKING, NamedTuple

from rulegen.images.photo import Photo
from rulegen.problems import InputError, Problem

if TYPE_CHECKING:
    from PIL.Image import Image

PIXELS_PER_MM = 300 / 25.4
_ON_A_CARD = (680, 900)  # the most that a card has room for
_GROUND = (72, 72)
_MOST_PHOTOS = 490  # the largest deck, with its back and logo
_THREADS = 4  # also on two cores, since they often wait for Python's lock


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
    frame = max(1, round(width * PIXELS_PER_MM)), max(1, round(height * PIXELS_PER_MM))
    ready = _for_card(photo).picture
    scale = min(frame[0] / ready.width, frame[1] / ready.height)
    if scale > 1.1 and (frame[0] > _ON_A_CARD[0] or frame[1] > _ON_A_CARD[1]):
        return _enlarged(photo, frame)
    return ready if scale > 0.6 else _shrunk(ready, frame)


def at_most(photo: Photo, pixels: int) -> Scaled:
    """With no side longer than this. It is not kept in memory."""
    from rulegen.images.decoding import decode

    return _encode(decode(photo, (pixels, pixels))[0])


def ground(photo: Photo) -> Scaled | None:
    """The photo's own colours, blurred, to fill what it leaves of a frame of another shape. A cut-out needs none."""
    ready = _for_card(photo)
    return ready.ground if ready.picture.media_type == "image/jpeg" else None


@contextmanager
def preparing(photos: Sequence[Photo], progress: Callable[[int, int], None] | None) -> Iterator[list[Problem]]:
    """Reads the photos on other cores while the block runs. Whatever needs one of them waits for that one.

    At its end the list has the warnings, or all the unreadable photos are refused at once.
    """
    warnings: list[Problem] = []
    if not photos:
        yield warnings
        return
    from concurrent.futures import ThreadPoolExecutor

    done, telling = count(1), Lock()
    errors: dict[Photo, tuple[Problem, ...]] = {}

    def read(photo: Photo) -> tuple[str, ...]:
        left_out: tuple[str, ...] = ()
        try:
            left_out = _for_card(photo).left_out
        except InputError as error:
            errors[photo] = error.problems
        if progress:
            with telling:
                progress(next(done), len(photos))
        return left_out

    def finish() -> None:
        outcomes = zip(photos, left_outs, strict=True)
        warnings.extend(photo.problem("left_out", parts=left_out) for photo, left_out in outcomes if left_out)
        if errors:
            raise InputError(*(problem for photo in photos for problem in errors.get(photo, ())))

    pool = ThreadPoolExecutor(_THREADS, initializer=_lower_priority)
    try:
        left_outs = pool.map(read, photos)
        try:
            yield warnings
        except InputError:
            finish()  # the block may have met the first of several bad photos
            raise
        finish()
    finally:
        pool.shutdown(cancel_futures=True)


def _lower_priority() -> None:
    """So that the layout keeps a core to itself. Only on Linux does a thread have a priority of its own."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.nice(10)


def _for_card(photo: Photo) -> _ForCard:
    with _lock_of(photo):
        return _read_for_card(photo)


@lru_cache(maxsize=_MOST_PHOTOS)
def _lock_of(photo: Photo) -> "Lock":
    return Lock()


@lru_cache(maxsize=_MOST_PHOTOS)
def _read_for_card(photo: Photo) -> _ForCard:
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
    image.save(file, "JPEG", quality=88, subsampling=0 if image.reduce(4).getcolors(1024) else 2)
    return Scaled(file.getvalue(), "image/jpeg", *image.size)
