"""Keeps WeasyPrint from fetching anything but what the build has made, and the user's own templates."""

from collections.abc import Mapping
from typing import Any
from urllib.request import DataHandler, OpenerDirector

from weasyprint import URLFetcher
from weasyprint.urls import URLFetcherResponse

from rulegen.render.assets import Asset
from rulegen.render.own_files import OwnFiles


class Fetcher(URLFetcher):  # type: ignore[misc]
    """It has no network handlers."""

    def __init__(self, files: Mapping[str, Asset], own: OwnFiles | None = None) -> None:
        OpenerDirector.__init__(self)
        self.add_handler(DataHandler())
        self._fail_on_errors = False
        self._files, self._own = files, own

    def fetch(self, url: str, headers: object = None) -> Any:
        if url.startswith("data:"):
            response = OpenerDirector.open(self, url)
            return URLFetcherResponse(url, response.read(), response.headers)
        asset = self._files.get(url)
        if asset is None and self._own is not None:
            asset = self._own.asset(url, self._own.templates)
        if asset is None:
            raise ValueError("refused")
        return URLFetcherResponse(url, asset.data, {"Content-Type": asset.media_type})
