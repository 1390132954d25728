"""The page in the browser: a thin front on the same reader, verifier and renderer as the command line's."""

from rulegen.web.app import create_app
from rulegen.web.server import Server

__all__ = ["Server", "create_app"]
