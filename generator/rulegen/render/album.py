"""How drawings and photos get into a page."""

from base64 import b64encode
from hashlib import sha256
from typing import Literal, NamedTuple

from markupsafe import Markup


class File(NamedTuple):
    data: bytes
    media_type: str


class Album:
    """For a `screen` and a `standalone` page, all is in the page itself. For `printing` it is looked up in `files`."""

    def __init__(self, use: Literal["screen", "standalone", "printing"]) -> None:
        self.use = use
        self.files: dict[str, File] = {}

    def url(self, file: File) -> str:
        if self.use != "printing":
            return f"data:{file.media_type};base64,{b64encode(file.data).decode()}"
        url = f"album:{sha256(file.data).hexdigest()[:24]}"
        self.files[url] = file
        return url

    def background(self, svg: str) -> str:
        """A CSS value. A screen reader passes over a background."""
        return f"url({self.url(File(svg.encode(), 'image/svg+xml'))})"

    def picture(self, svg: str, description: str) -> Markup:
        """A browser lends its page's fonts only to inline SVG, but WeasyPrint is much quicker with an image."""
        if self.use == "screen":
            return Markup(svg)
        url = self.url(File(svg.encode(), "image/svg+xml"))
        return Markup('<img class="picture" src="{}" alt="{}">').format(url, description or "–")
