"""Waitress, listening on this computer alone."""

import logging
import os
import socket
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException

from waitress.server import create_server

from rulegen.messages import LANGUAGES
from rulegen.problems import MachineError, Problem
from rulegen.ruleset.limits import ZIP_BYTES
from rulegen.web import limits
from rulegen.web.app import create_app
from rulegen.web.service import FormService
from rulegen.web.state import FormState

ADDRESS = "127.0.0.1"
# A browser keeps the kits by address and port, so the same port is tried first every time.
USUAL_PORT = 8752
_NAME = "rulegen"
_PATIENCE = 15  # seconds; one that is still starting answers when it is ready


def running_page() -> str | None:
    """The address of the page, if a rulegen already serves it on the usual port."""
    with suppress(OSError):
        socket.create_server((ADDRESS, USUAL_PORT)).close()
        return None
    connection = HTTPConnection(ADDRESS, USUAL_PORT, timeout=_PATIENCE)
    with suppress(OSError, HTTPException), closing(connection):
        connection.request("HEAD", "/")
        if connection.getresponse().getheader("Server") == _NAME:
            return f"http://{ADDRESS}:{USUAL_PORT}/"
    return None


class Server:
    """Listens from the moment it is made. With no `port` it takes the usual one, or else any that is free."""

    def __init__(self, port: int | None = None) -> None:
        listener = _listener(port)
        self.host, self.port = listener.getsockname()
        self.url = f"http://{self.host}:{self.port}/"
        self._service = FormService()
        # Requests do queue for the previews, and that is no fault.
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        self._waitress = create_server(
            create_app(self._service),
            sockets=[listener],
            ident=_NAME,
            threads=6,
            max_request_body_size=ZIP_BYTES + limits.JSON_BYTES,
        )

    def warm_up(self) -> None:
        """Loads all that the first preview would wait for. Raises `MachineError` where no PDF can be made."""
        for language in LANGUAGES:
            self._service.edit(FormState.new(language), [], language)
        self._service.draw_page(FormState.new(LANGUAGES[0]), 0, limits.PAGE_WIDTHS[0], LANGUAGES[0])

    def run(self) -> None:
        """Until Ctrl+C."""
        self._waitress.run()

    def close(self) -> None:
        self._waitress.task_dispatcher.shutdown()
        self._waitress.close()


def _listener(port: int | None) -> socket.socket:
    try:
        return socket.create_server((ADDRESS, USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return _listener(0)
        reason = os.strerror(error.errno) if error.errno else str(error)
        raise MachineError(Problem("page.serve.no_port", {"port": port, "reason": reason})) from None
