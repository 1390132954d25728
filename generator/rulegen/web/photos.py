"""A photo that is dropped on a card, and its small picture in the form."""

from rulegen.images.photo import Photo
from rulegen.images.scaling import Scaled, framed
from rulegen.problems import InputError, Place
from rulegen.ruleset.decks.pictures import read_photo
from rulegen.ruleset.reading.report import Mistake
from rulegen.ruleset.sources.files import UploadedFile

# In millimetres. A frame this long and thin crops no real photo, and only sets its height.
_WHOLE = (800, 80)
_THUMBNAIL = (200, 20)


def tidied(data: bytes, name: str) -> bytes:
    """Upright, no larger than a card needs, and without the place where it was taken: a saved file is passed on."""
    return framed(_photo(data, name), *_WHOLE).data


def thumbnail(data: bytes, name: str) -> Scaled:
    """In a format that a browser shows, which a phone's own may not be."""
    return framed(_photo(data, name), *_THUMBNAIL)


def _photo(data: bytes, name: str) -> Photo:
    try:
        return read_photo(UploadedFile(name, {name: data}), name, Place(name))
    except Mistake as mistake:
        raise InputError(mistake.problem) from None
