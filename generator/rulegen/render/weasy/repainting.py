"""Paints a page or a drawing once, and copies its PDF operators wherever it is needed again.

WeasyPrint paints every page anew for the kit, and every drawing anew for each tally card: a third of a build.
This reaches into its private `Stream`, but changes only objects of our own making, never the library.
It holds only for fonts that are embedded whole, since a subset is made for one PDF.
"""

from collections.abc import Callable, Iterable
from itertools import groupby
from typing import Any

import pydyf
from weasyprint.images import SVGImage

_KINDS = ("ExtGState", "XObject", "Pattern", "Shading")


class Drawings(dict[str, Any]):
    """WeasyPrint's cache of images, in which each SVG is painted once for each size."""

    def __setitem__(self, url: str, image: Any) -> None:
        if isinstance(image, SVGImage):
            image.draw = _once(image.draw, tagged=False)
        super().__setitem__(url, image)


def paint_once(page: Any) -> None:
    page.paint = _once(page.paint, tagged=True)


def _once(paint: Callable[..., None], *, tagged: bool) -> Callable[..., None]:
    recordings: dict[tuple[float, ...], Any] = {}

    def repaint(stream: Any, *arguments: Any) -> None:
        size = arguments[:2]
        if size not in recordings:
            resources = {"ColorSpace": stream._resources["ColorSpace"], **{kind: pydyf.Dictionary() for kind in _KINDS}}
            recordings[size] = stream.clone(fonts={}, images={}, resources=resources, tags={} if tagged else None)
            if tagged:  # a drawing must not depend on where it first stood, not even by a rounding
                recordings[size]._ctm_stack = [stream.ctm]
            paint(recordings[size], *arguments)
            _join_operators(recordings[size])
        recording = recordings[size]
        if not _is_portable(recording):
            paint(stream, *arguments)
            return
        for key, font in recording._fonts.items():
            stream._fonts.setdefault(key, font)
        for name, image in recording._images.items():
            stream._images.setdefault(name, {**image, "dpi_ratios": set(image["dpi_ratios"])})
        if tagged:
            stream._tags.update(recording._tags)
        with stream.stacked():
            _copy(recording, stream)

    return repaint


def _is_portable(recording: Any) -> bool:
    """Gradients, patterns and masks are numbered within their PDF. Only a user's own picture or CSS has any."""
    resources = recording._resources
    if resources["Pattern"] or resources["Shading"] or any(name[0] == "s" for name in resources["ExtGState"]):
        return False
    return all(group is None or _is_portable(group) for group in resources["XObject"].values())


def _join_operators(recording: Any) -> None:
    """Into as few pieces of bytes as can be, since they are copied many times. What names a group stands alone."""
    runs = groupby(recording.stream, key=lambda item: isinstance(item, bytes) and item.endswith(b" Do"))
    recording.stream = [piece for named, run in runs for piece in (run if named else [stream_bytes(run)])]


def stream_bytes(operators: Iterable[Any]) -> bytes:
    return b"\n".join(item if isinstance(item, bytes) else pydyf.Array([item]).data[1:-1] for item in operators)


def _copy(recording: Any, stream: Any) -> None:
    stream._resources["ExtGState"].update(recording._resources["ExtGState"])
    renamed = {}
    for name, group in recording._resources["XObject"].items():
        if group is None:  # a photo, which has the same name everywhere
            stream._resources["XObject"][name] = None
        else:
            twin = stream.add_group(0, 0, 0, 0)
            twin.extra["BBox"] = group.extra["BBox"]
            _copy(group, twin)
            renamed[f"/{name} Do".encode()] = f"/{twin.id} Do".encode()
    stream.stream.extend(renamed.get(item, item) if isinstance(item, bytes) else item for item in recording.stream)
