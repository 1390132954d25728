"""Bytes as an editor or a spreadsheet saved them → text in NFC, with `\\n` between the lines."""

import codecs
import re
import unicodedata

from rulegen.problems import Place
from rulegen.ruleset.reading.report import Mistake, Report

# UTF-32 comes first, since its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
)
_CODE_PAGES = ("cp1252", "mac-roman", "cp850")  # Windows, old Macs and DOS; the first wins a tie
_SAMPLE_BYTES = 20_000
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_OUR_LETTERS = "æøåäöüéß"
_NEIGHBOURS_LETTERS = "áàâãçèêëíìîïñóòôõúùûœðþ"
_PUNCTUATION = "‘’“”„«»–—…•·×÷°§²³½¼€£\xa0"
_OTHER_FORMATS = (
    ((b"%PDF-",), "file.pdf"),
    ((b"{\\rtf", b"rtfd"), "file.rtf"),
    ((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"), "file.office"),
)
LINE_BREAK = re.compile(r"\r\r?\n|[\n\r\x0b\x0c\x85\u2028\u2029]")
_INVISIBLE = re.compile(r"[\ufeff\u200b\u2060\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_CODE_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)  # around what is copied from a chat
_SIGNS = re.compile(r"[^\w\x00-\x7f]{50}")
# å, æ, ø, ä, ö and ü as they look when a program has read UTF-8, Mac Roman or a DOS code page as Windows-1252.
_GARBLED = re.compile(r"Ã[¥¦¸¤¶¼…†˜]|(?<=[A-Za-z])[Œ¾¿†›\ufffd](?=[a-z])")


def decode(data: bytes, name: str, report: Report) -> str:
    for starts, kind in _OTHER_FORMATS:
        if data.startswith(starts):
            raise Mistake(kind, Place(name))
    try:
        text = data.decode(encoding_of(data))
    except UnicodeDecodeError:
        raise Mistake("file.not_text", Place(name)) from None
    if "\0" in text:
        raise Mistake("file.not_text", Place(name))
    # DOS programs end a file with Ctrl-Z.
    text = cleaned(text.removesuffix("\x1a"), Place(name, 1), count_lines=True)
    if garbled := _GARBLED.search(text):
        report.warn("garbled", Place(name, text.count("\n", 0, garbled.start()) + 1), word=garbled[0])
    return _CODE_FENCE.sub("", text.replace("\N{NO-BREAK SPACE}", " "))


def from_system(text: str) -> str:
    """An argument or a file's name that is UTF-8, as it was before a locale that is not got hold of it."""
    try:
        return text.encode("utf-8", "surrogateescape").decode("utf-8")
    except UnicodeError:
        return text


def cleaned(text: str, place: Place, *, count_lines: bool = False) -> str:
    """The text without the invisible marks that pasting brings along. A control character is refused."""
    text = _INVISIBLE.sub("", LINE_BREAK.sub("\n", text))
    # Normalising is quadratic in the number of accents on one letter.
    piles = (run for run in _SIGNS.finditer(text) if all(unicodedata.category(sign)[0] == "M" for sign in run[0]))
    if control := _CONTROL.search(text) or next(piles, None):
        if count_lines:
            place = Place(place.file, text.count("\n", 0, control.start()) + 1)
        raise Mistake("control_character", place, code=f"U+{ord(control[0][0]):04X}")
    return unicodedata.normalize("NFC", text)


def without_controls(text: str) -> str:
    """For text that is pasted into a box, where a control character cannot be seen, and so cannot be mended."""
    return _CONTROL.sub("", LINE_BREAK.sub("\n", text))


def encoding_of(data: bytes) -> str:
    """One that keeps a byte order mark as the first character."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows by the zero beside each Latin letter.
    for start, encoding in ((1, "utf-16-le"), (0, "utf-16-be")):
        if data[start:8:2] == bytes(4):
            return encoding
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        sample = data[:_SAMPLE_BYTES]
        return min(_CODE_PAGES, key=lambda encoding: _oddness(sample.decode(encoding, "replace")))
    return "utf-8"


def _oddness(text: str) -> int:
    """How unlike words the text is. The wrong code page turns letters into signs, capitals and rare letters."""
    oddness = 0
    for found in _NOT_ASCII.finditer(text):
        sign, before, after = found[0], text[: found.start()][-1:], text[found.end() : found.end() + 1]
        if sign == "\ufffd":
            oddness += 9
        elif sign.lower() in _OUR_LETTERS + _NEIGHBOURS_LETTERS:
            misplaced = (
                before.islower() or (before.isupper() and after.islower())
                if sign.isupper()
                else (not before.isalpha() if sign == "ß" else after.isupper())
            )
            oddness += 3 * misplaced + (sign.lower() not in _OUR_LETTERS)
        elif sign in _PUNCTUATION:
            oddness += 3 * (before.isalpha() and after.isalpha() and sign not in "’–—\xa0")
        else:
            oddness += 3 if before.isalpha() or after.isalpha() else 2
    return oddness
