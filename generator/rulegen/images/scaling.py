"""Photos made ready for the paper: upright, scaled down to 300 dpi, and without their metadata."""

import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from io import BytesIO
from math import ceil
from threading import Lock
from typing import TYPE_CHECKING, NamedTuple

from rulegen.images.photo import UNREADABLE, Photo, is_svg, opened
from rulegen.images.svg import cleaned_svg
from rulegen.problems import InputError, Problem

if TYPE_CHECKING:
    from PIL.Image import Image

_PIXELS_PER_MM = 300 / 25.4
_LARGEST = round(80 * _PIXELS_PER_MM)  # no picture on a card is longer
_MOST_CROPPED = 1.4  # a photo whose shape differs more than this from its frame's is shown whole
_DECODING = Lock()  # which also keeps several large photos from being in memory at once


class Scaled(NamedTuple):
    """`croppable` is false for drawings and cut-outs, whose edges matter."""

    data: bytes
    media_type: str
    croppable: bool = False
    refused_links: tuple[str, ...] = ()


def framed(photo: Photo, width: float, height: float) -> Scaled:
    """The photo for a frame of this many millimetres."""
    return _framed(photo, (max(1, round(width * _PIXELS_PER_MM)), max(1, round(height * _PIXELS_PER_MM))))


def is_opaque(photo: Photo) -> bool:
    """A drawing or a cut-out is not, and needs white around it."""
    return _master(photo).croppable


def prepare(photos: Sequence[Photo], progress: Callable[[int, int], None] | None) -> list[Problem]:
    """Read the photos, one at a time. Returns the warnings, and refuses all unreadable ones at once."""
    found: list[Problem] = []
    errors: list[Problem] = []
    for done, photo in enumerate(photos, 1):
        try:
            if links := _master(photo).refused_links:
                found.append(Problem("printing.picture_links", {"path": photo.path, "links": links}, photo.place))
        except InputError as error:
            errors += error.problems
        if progress:
            progress(done, len(photos))
    if errors:
        raise InputError(*errors)
    return found


@lru_cache(maxsize=480)  # the largest deck
def _master(photo: Photo) -> Scaled:
    data = photo.read()
    try:
        if is_svg(data):
            svg, links = cleaned_svg(data)
            return Scaled(svg, "image/svg+xml", refused_links=links)
        return _decoded(photo, data)
    except UNREADABLE as error:
        raise InputError(Problem("printing.unreadable_picture", {"path": photo.path}, photo.place)) from error


@contextmanager
def _strict_pillow() -> Iterator[None]:
    """WeasyPrint tells Pillow to accept a file that is cut short, which would print as half a photo."""
    from PIL import ImageFile

    with _DECODING, warnings.catch_warnings():
        warnings.simplefilter("ignore")  # of damaged metadata
        lenient, ImageFile.LOAD_TRUNCATED_IMAGES = ImageFile.LOAD_TRUNCATED_IMAGES, False
        try:
            yield
        finally:
            ImageFile.LOAD_TRUNCATED_IMAGES = lenient


def _decoded(photo: Photo, data: bytes) -> Scaled:
    from PIL import Image, ImageOps

    with _strict_pillow():
        image = opened(data, photo.path, photo.place)
        scale = _LARGEST / max(image.size)
        # A JPEG then decodes at a fraction of its size.
        image.draft(None, (ceil(image.width * scale), ceil(image.height * scale)))
        if image.mode.startswith("I"):
            image = image.convert("I").point(lambda value: value / 256).convert("L")
        elif image.mode in ("P", "1") or "transparency" in image.info:
            image = image.convert("RGBA")
        image.thumbnail((_LARGEST, _LARGEST), Image.Resampling.LANCZOS)
        image = ImageOps.exif_transpose(image)
    flat = Image.new("RGB", image.size, "white")
    alpha = image.convert("RGBA").getchannel("A")
    flat.paste(_in_srgb(image), mask=alpha)
    return Scaled(_jpeg(flat, 93), "image/jpeg", croppable=alpha.getextrema()[0] == 255)


def _in_srgb(image: "Image") -> "Image":
    """The colour profile goes with the other metadata, so it is applied first."""
    from PIL import ImageCms

    if (profile := image.info.get("icc_profile")) and image.mode in ("RGB", "CMYK"):
        try:
            converted = ImageCms.profileToProfile(
                image, BytesIO(profile), ImageCms.createProfile("sRGB"), outputMode="RGB"
            )
        except ImageCms.PyCMSError:
            converted = None
        image = converted or image
    return image.convert("RGB")


@lru_cache(maxsize=1024)
def _framed(photo: Photo, frame: tuple[int, int]) -> Scaled:
    master = _master(photo)
    if master.media_type != "image/jpeg":
        return master
    from PIL import Image, ImageOps

    image: Image.Image = Image.open(BytesIO(master.data))
    mismatch = (image.width / image.height) / (frame[0] / frame[1])
    if master.croppable and 1 / _MOST_CROPPED <= mismatch <= _MOST_CROPPED:
        image = ImageOps.fit(image, frame, Image.Resampling.LANCZOS, centering=(0.5, 0.4))
    else:
        image.thumbnail(frame, Image.Resampling.LANCZOS)
    return master._replace(data=_jpeg(image, 86, full_colour=not master.croppable))


def _jpeg(image: "Image", quality: int, *, full_colour: bool = True) -> bytes:
    """At 300 dpi, half the resolution is enough for a photo's colours, but not for a drawing's edges."""
    file = BytesIO()
    image.save(file, "JPEG", quality=quality, subsampling=0 if full_colour else 2)
    return file.getvalue()
