"""Waitress, listening on this computer alone."""

import logging
import os
import socket

from waitress.server import create_server

from rulegen.messages import LANGUAGES
from rulegen.problems import MachineError, Problem
from rulegen.web import limits
from rulegen.web.app import create_app
from rulegen.web.desk import Desk
from rulegen.web.work import Work

ADDRESS = "127.0.0.1"
# A browser keeps the work by address and port, so the same port is tried first every time.
USUAL_PORT = 8752


class Server:
    """Listens from the moment it is made. With no `port` it takes the usual one, or else any that is free."""

    def __init__(self, port: int | None = None) -> None:
        listener = _listener(port)
        self.host, self.port = listener.getsockname()
        self.url = f"http://{self.host}:{self.port}/"
        self._desk = Desk()
        # Requests do queue for the press, and that is no fault.
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        self._waitress = create_server(
            create_app(self._desk),
            sockets=[listener],
            ident="rulegen",
            threads=6,
            max_request_body_size=limits.UPLOAD_BYTES + limits.JSON_BYTES,
        )

    def warm_up(self) -> None:
        """Loads all that the first preview would wait for. Raises `MachineError` where no PDF can be made."""
        for language in LANGUAGES:
            self._desk.edited(Work.new(language), [], language)
        self._desk.page(Work.new(LANGUAGES[0]), 0, limits.PAGE_WIDTHS[0], LANGUAGES[0])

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
