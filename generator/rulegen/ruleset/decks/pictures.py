"""Looks a card's picture over without decoding it, so that a bad one is refused before anything is drawn."""

from rulegen.images.photo import UNREADABLE, Photo, is_svg, opened
from rulegen.problems import InputError, Place
from rulegen.ruleset import limits
from rulegen.ruleset.reading.report import Mistake, problem
from rulegen.ruleset.sources.files import File


def read_photo(file: File, written: str, place: Place) -> Photo:
    from hashlib import sha256

    data = file.read(limits.PICTURE_BYTES, place)
    if is_svg(data):
        from rulegen.ruleset.decks.svg import check_svg

        check_svg(data, written, place)
    else:
        _check_header(data, written, place)
    digest = sha256(data).hexdigest()

    def read_again() -> bytes:
        try:
            again = file.read(limits.PICTURE_BYTES, place)
        except Mistake as mistake:
            raise InputError(mistake.problem) from None
        if sha256(again).hexdigest() != digest:
            raise InputError(problem("picture.changed", place, file=written))
        return again

    return Photo(written.replace("\\", "/"), digest, read_again, place)


def _check_header(data: bytes, name: str, place: Place) -> None:
    try:
        opened(data, name, place).close()
    except InputError:
        raise Mistake("limit.pixels", place, file=name, limit=limits.PICTURE_MEGAPIXELS) from None
    except UNREADABLE:
        raise Mistake("picture.unreadable", place, file=name) from None
