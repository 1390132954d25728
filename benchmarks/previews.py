"""Measures `rulegen serve`: the wait for a new first page, and many previews from several clients at once.

python benchmarks/previews.py [--previews 500] [--clients 8]
"""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
import time
from base64 import b64decode
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from itertools import count
from pathlib import Path
from threading import Lock
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import pypdfium2

from rulegen.render import page_images

RULEGEN = (sys.executable, "-m", "rulegen")
WIDTH = 800  # what the page asks for on a laptop
MOST_GROWTH = 1.05  # of the memory, from the third quarter of the previews to the last
_PDFIUM = Lock()


class Served(NamedTuple):
    port: int
    pid: int


class Load(NamedTuple):
    """`megabytes` is the server's resident memory after each preview."""

    errors: list[str]
    megabytes: list[float]
    seconds: float

    @property
    def peaks(self) -> list[float]:
        """The most memory in each quarter of the run."""
        size = len(self.megabytes)
        return [max(self.megabytes[size * part // 4 : size * (part + 1) // 4]) for part in range(4)]

    @property
    def levels_off(self) -> bool:
        return self.peaks[3] <= self.peaks[2] * MOST_GROWTH


@contextmanager
def served() -> Iterator[Served]:
    """The real command, on a free port."""
    command = [*RULEGEN, "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        try:
            port = urlsplit(process.stdout.readline().strip()).port if process.stdout else None
            if port is None:
                raise RuntimeError("rulegen serve did not start")
            yield Served(port, process.pid)
        finally:
            process.terminate()


class Visitor:
    """Makes the requests that the page makes."""

    def __init__(self, port: int) -> None:
        self._port = port
        self._work = None

    def answer(self, answers: dict[str, str]) -> None:
        self._work = json.loads(self.post("form", edits=list(answers.items())))["work"]

    def first_page(self) -> bytes:
        return b64decode(json.loads(self.post("page", page=0, width=WIDTH))["image"].partition(",")[2])

    def post(self, path: str, **values: Any) -> bytes:
        body = json.dumps({"work": self._work, **values})
        with closing(HTTPConnection("127.0.0.1", self._port, timeout=600)) as connection:
            connection.request("POST", f"/api/{path}?lang=nb", body, {"Content-Type": "application/json"})
            response = connection.getresponse()
            if response.status != 200:
                raise RuntimeError(f"/api/{path} answered {response.status}")
            return response.read()


def answer_to_first_page(runs: int = 9, preset: str = "hopp-i-havet") -> list[float]:
    """Seconds from a changed answer to the picture of the rule sheet's first page, for each of `runs` answers.

    No two answers are alike, so no page comes from a cache.
    """
    with served() as server:
        visitor = Visitor(server.port)
        visitor.answer({"game": preset})
        visitor.first_page()
        return [_timed_answer(visitor, refill) for refill in range(2, runs + 2)]


def _timed_answer(visitor: Visitor, refill: int) -> float:
    start = time.perf_counter()
    visitor.answer({"rule.refill": str(refill)})
    visitor.first_page()
    return time.perf_counter() - start


def cold_build(runs: int = 5, preset: str = "hopp-i-havet") -> list[float]:
    """Seconds for the command line to build the kit of the same rules: the preset with one answer changed."""
    command = [*RULEGEN, "build", "--preset", preset, "--set", "refill=3"]
    seconds = []
    for _ in range(runs):
        with tempfile.TemporaryDirectory() as out:
            start = time.perf_counter()
            subprocess.run([*command, "--out", out], check=True, capture_output=True)
            seconds.append(time.perf_counter() - start)
    return seconds


def many_previews(previews: int = 500, clients: int = 8) -> Load:
    """Every preview has a title of its own. Its picture must be that of a PDF with this title."""
    errors: list[str] = []
    megabytes: list[float] = []
    numbers = count()

    def visit(client: int) -> None:
        visitor = Visitor(server.port)
        while (number := next(numbers)) < previews:
            try:
                _check_preview(visitor, f"Bord {client}, runde {number}.", refill=number % 7 + 1)
            except (OSError, RuntimeError) as error:
                errors.append(f"preview {number}: {error}")
            megabytes.append(_resident_megabytes(server.pid))

    with served() as server, ThreadPoolExecutor(clients) as threads:
        start = time.perf_counter()
        list(threads.map(visit, range(clients)))
        return Load(errors, megabytes, time.perf_counter() - start)


def _check_preview(visitor: Visitor, title: str, refill: int) -> None:
    visitor.answer({"title": title, "rule.refill": str(refill)})
    picture, pdf = visitor.first_page(), visitor.post("pdf")
    with _PDFIUM, closing(pypdfium2.PdfDocument(pdf)) as document:
        text = document[0].get_textpage().get_text_range()
        is_same_page = [picture] == page_images(pdf, width=WIDTH, pages=[0])
    if title not in text or not is_same_page:
        raise RuntimeError("it got another's sheet")


def _resident_megabytes(pid: int) -> float:
    status = Path(f"/proc/{pid}/status")
    if status.exists():
        return int(status.read_text().partition("VmRSS:")[2].split()[0]) / 1024
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(pid)])) / 1024


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--previews", type=int, default=500, help="0 measures only the wait")
    parser.add_argument("--clients", type=int, default=8)
    wishes = parser.parse_args()

    wait, build = statistics.median(answer_to_first_page()), statistics.median(cold_build())
    print(f"From a changed answer to the first page: {wait:.2f} s, {wait / build:.2f} of a cold build's {build:.2f} s")
    if wishes.previews < 4:
        return 0
    load = many_previews(wishes.previews, wishes.clients)
    print(f"{wishes.previews} previews from {wishes.clients} clients: {len(load.errors)} errors, {load.seconds:.0f} s")
    print("Most memory in each quarter: " + ", ".join(f"{peak:.0f} MB" for peak in load.peaks))
    for error in load.errors:
        print(error)
    return 0 if load.levels_off and not load.errors else 1


if __name__ == "__main__":
    sys.exit(main())
