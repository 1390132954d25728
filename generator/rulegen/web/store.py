"""Photos and other uploaded files, held in memory by their digests. The browser has the lasting copy."""

from collections import OrderedDict
from hashlib import sha256
from threading import Lock

from rulegen.web import limits


class FileStore:
    """When it is full, the file that has gone unused the longest is dropped."""

    def __init__(self, capacity: int = limits.STORE_BYTES) -> None:
        self._room = capacity
        self._files: OrderedDict[str, bytes] = OrderedDict()
        self._lock = Lock()

    def put(self, data: bytes) -> str:
        digest = sha256(data).hexdigest()
        with self._lock:
            if digest not in self._files:
                self._files[digest] = data
                self._room -= len(data)
            self._files.move_to_end(digest)
            while self._room < 0:
                self._room += len(self._files.popitem(last=False)[1])
        return digest

    def get(self, digest: str) -> bytes | None:
        with self._lock:
            if digest in self._files:
                self._files.move_to_end(digest)
            return self._files.get(digest)
