"""Cards' pictures: a user's, looked over but not decoded, and the shipped ones that `pictures: by_name` finds."""

from dataclasses import dataclass, field, replace
from functools import partial

from rulegen.images.photo import Photo, is_svg, open_image, read_again
from rulegen.problems import Place
from rulegen.ruleset import limits
from rulegen.ruleset.cards import Member, NamedDeck
from rulegen.ruleset.reading import values
from rulegen.ruleset.reading.report import Mistake, Report
from rulegen.ruleset.sources.files import File
from rulegen.ruleset.yaml.nodes import Node


def read_photo(file: File, written: str, place: Place) -> Photo:
    data = file.read(limits.PICTURE_BYTES, place)
    photo = Photo(written.replace("\\", "/"), file.digest(data), bytes, place)
    read = partial(read_again, photo, file.paths[0], file.paths[0].stat()) if file.paths else partial(bytes, data)
    photo = replace(photo, read=read)
    if not is_svg(data):
        open_image(photo, data).close()
    elif len(data) > limits.SVG_BYTES:
        raise Mistake("limit.bytes", place, file=written, limit=f"{limits.SVG_BYTES // limits.MB} MB")
    else:
        from rulegen.images.svg import SvgPicture

        SvgPicture(photo, data)
    return photo


@dataclass(frozen=True)
class PhotoReader:
    """`file` is the one whose folder the paths count from."""

    file: File
    report: Report
    read: dict[File, Photo] = field(default_factory=dict)  # a picture on many cards is read once

    def photo(self, node: Node, key: str) -> Photo:
        written = values.line(node, key)
        file = self.file.neighbour(written, node.place)
        if file not in self.read:
            self.report.files += file.paths
            self.read[file] = read_photo(file, written, node.place)
        return self.read[file]


def with_pictures_by_name(deck: NamedDeck) -> tuple[NamedDeck, tuple[str, ...]]:
    """The deck, and the names that found nothing."""
    families = []
    unfound: list[str] = []
    for family in deck.families:
        members = [_with_picture(member) for member in family.members]
        unfound += (member.key for member in members if not (member.photo or member.symbol))
        if deck.pairs and not deck.hints and members[0].symbol == members[1].symbol:
            members[1] = family.members[1]  # one picture on both cards would give the pair away
        families.append(replace(family, members=tuple(members)))
    return replace(deck, families=tuple(families)), tuple(dict.fromkeys(unfound))


def _with_picture(member: Member) -> Member:
    from rulegen.images.art import symbol_named

    if member.photo or member.symbol or not member.name:
        return member
    found = (symbol_named(name, language) for language, name in member.name.versions)
    return replace(member, symbol=next(filter(None, found), None))
