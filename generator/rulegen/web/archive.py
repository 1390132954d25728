"""Zip files, which may come from a stranger. They are unpacked in memory only, and only within the limits."""

import io
import posixpath
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Mapping

from rulegen.problems import InputError, Problem
from rulegen.ruleset.limits import MB
from rulegen.web import limits

_ENTRY_MARK = b"PK\x01\x02"
_UTF8_FLAG = 0x800
# Python unpacks the other methods a whole block at a time, however large it turns out.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_OUTSIDE = re.compile(r"/|\.\.(/|$)|[A-Za-z]:")
_LITTER = re.compile(r"(^|/)(__MACOSX/|\._|\.DS_Store$|Thumbs\.db$)")


def too_many_files() -> InputError:
    return InputError(Problem("page.open.too_many", {"limit": limits.UPLOAD_FILES}))


def too_large(limit: int) -> InputError:
    return InputError(Problem("page.open.too_large", {"limit": limit // MB}))


def packed(files: Mapping[str, bytes]) -> bytes:
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for path, data in files.items():
            archive.writestr(path, data)
    return stream.getvalue()


def unpacked(data: bytes) -> dict[str, bytes]:
    # Counted before the list of entries is read, which alone can fill the memory. A Mac adds one for each file.
    if data.count(_ENTRY_MARK) > 3 * limits.UPLOAD_FILES:
        raise too_many_files()
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return _contents(archive)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError, OverflowError):
        raise InputError(Problem("page.open.broken_zip")) from None


def _contents(archive: zipfile.ZipFile) -> dict[str, bytes]:
    entries = [each for each in archive.infolist() if each.filename and not each.is_dir()]
    entries = [each for each in entries if not _LITTER.search(each.filename)]
    if len(entries) > limits.UPLOAD_FILES:
        raise too_many_files()
    if sum(entry.file_size for entry in entries) > limits.UPLOAD_BYTES:
        raise too_large(limits.UPLOAD_BYTES)
    files = {}
    for entry in entries:
        if entry.compress_type not in _METHODS:
            raise zipfile.BadZipFile
        with archive.open(entry) as file:
            # No more than it declared, whatever it really holds.
            files[tidy_path(_name(entry))] = file.read(entry.file_size)
    return files


def tidy_path(written: str) -> str:
    """Refuses one that leads out of the zip, so that no zip that is saved from here has one either."""
    path = posixpath.normpath(unicodedata.normalize("NFC", written).replace("\\", "/"))
    if _OUTSIDE.match(path):
        raise InputError(Problem("page.open.outside", {"file": written[:200]}))
    return path


def _name(entry: zipfile.ZipInfo) -> str:
    """A Mac writes UTF-8 without saying so, and a Nordic Windows writes code page 850."""
    if entry.flag_bits & _UTF8_FLAG:
        return entry.filename
    raw = entry.filename.encode("cp437")
    try:
        return raw.decode()
    except UnicodeDecodeError:
        return raw.decode("cp850")
