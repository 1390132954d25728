import socketserver
import threading

import pytest


class _Proxy(socketserver.ThreadingTCPServer):
    """Lets nothing through. It gives `answer` to each request, or with none keeps it waiting."""

    daemon_threads = True
    answer = b"HTTP/1.1 407 Proxy Authentication Required\r\nContent-Length: 0\r\n\r\n"

    def __init__(self):
        super().__init__(("127.0.0.1", 0), None)
        self.asked = threading.Event()
        address = f"http://127.0.0.1:{self.server_address[1]}"
        variables = {"HTTPS_PROXY": address, "HTTP_PROXY": address, "NO_PROXY": ""}
        self.environment = variables | {name.lower(): value for name, value in variables.items()}

    def finish_request(self, request, client_address):
        request.recv(65536)
        self.asked.set()
        if self.answer:
            request.sendall(self.answer)
        else:
            request.recv(1)


@pytest.fixture
def proxy():
    with _Proxy() as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()
