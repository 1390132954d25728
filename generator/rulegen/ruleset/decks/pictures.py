"""Looks a picture over without decoding it, so that a bad one is refused before anything is drawn."""

from dataclasses import replace
from functools import partial

from rulegen.images.photo import Photo, is_svg, open_image, read_again
from rulegen.problems import InputError, Place, Problem
from rulegen.ruleset import limits
from rulegen.ruleset.reading.report import Mistake
from rulegen.ruleset.sources.files import File


class _BadPicture(Mistake):
    def __init__(self, problem: Problem) -> None:
        InputError.__init__(self, problem)
        self.problem = problem


def read_photo(file: File, written: str, place: Place) -> Photo:
    data = file.read(limits.PICTURE_BYTES, place)
    photo = Photo(written.replace("\\", "/"), file.digest(data), bytes, place)
    read = partial(read_again, photo, file.paths[0], file.paths[0].stat()) if file.paths else partial(bytes, data)
    photo = replace(photo, read=read)
    try:
        if not is_svg(data):
            open_image(photo, data).close()
        elif len(data) > limits.SVG_BYTES:
            raise Mistake("limit.bytes", place, file=written, limit=f"{limits.SVG_BYTES // limits.MB} MB")
        else:
            from rulegen.images.svg import SvgPicture

            SvgPicture(photo, data)
    except InputError as error:
        raise _BadPicture(error.problems[0]) from None
    return photo
