"""Puts the answers about one's own families and cards into the tree."""

import json
import posixpath
from itertools import count
from typing import Any

from rulegen.images.photo import is_svg
from rulegen.messages import message
from rulegen.ruleset import limits
from rulegen.web.form.families import WrittenFamily, read_families, write_families
from rulegen.web.form.fields import Edit, number_in, position, put, retyped, table_in
from rulegen.web.store import Store
from rulegen.web.work import BadRequest, Work

_PHOTO_FOLDER = "photos"


class CardEditor:
    """Texts are typed in the sheets' `language`; new cards get their first names in the page's."""

    def __init__(self, work: Work, store: Store, language: str, page_language: str) -> None:
        self._work, self._store = work, store
        self._language, self._page_language = language, page_language
        self._families = read_families(work.tree)

    def edit(self, edit: Edit) -> None:
        if not self._families:
            return  # the usual deck has just been chosen
        match edit.parts:
            case ["family", "size"]:
                for family in self._families:
                    self._resize(family, number_in(edit.value, limits.MEMBERS))
            case ["family", "add"]:
                self._add_family()
            case ["family", number, "name" | "remove" as action]:
                if (index := position(number, self._families)) is not None:
                    self._edit_family(index, action, edit.value)
            case ["card", number, place, "name" | "photo" as part]:
                index = position(number, self._families)
                cards = [] if index is None else self._families[index].cards
                if (index := position(place, cards)) is not None:
                    self._edit_card(cards[index], part, edit.value)
            case _:
                raise BadRequest
        write_families(self._work.tree, self._families)
        self._drop_unused_photos()

    def _numbered(self, key: str, taken: list[Any], first: int) -> str:
        names = (message(f"page.deck.{key}", self._page_language, n=number) for number in count(first))
        return next(name for name in names if name not in taken)

    def _resize(self, family: WrittenFamily, size: int) -> None:
        del family.cards[size:]
        while len(family.cards) < size:
            taken = [card.get("name") for card in family.cards]
            family.cards.append({"name": self._numbered("new_card", taken, len(taken) + 1)})

    def _add_family(self) -> None:
        taken = [family.key for family in self._families]
        self._families.append(WrittenFamily(self._numbered("new_family", taken, len(taken) + 1), [], {}))
        self._resize(self._families[-1], len(self._families[0].cards))

    def _edit_family(self, index: int, action: str, typed: str) -> None:
        family, name = self._families[index], " ".join(typed.split())
        if action == "remove":
            if len(self._families) > 1:
                self._move_points(self._families.pop(index).key, None)
        elif isinstance(family.more.get("name"), dict):
            family.more["name"] = retyped(family.more["name"], self._language, name)
        elif name and all(name != other.key for other in self._families if other is not family):
            self._move_points(family.key, name)
            family.key = name
            family.more.pop("name", None)
        else:
            family.more["name"] = name  # it cannot be the key, which two families cannot share

    def _move_points(self, key: str, new_key: str | None) -> None:
        rules = table_in(self._work.tree, "rules")
        if key in (points := table_in(rules, "points")):
            worth = points.pop(key)
            self._work.tree["rules"] = rules | {"points": points | ({new_key: worth} if new_key else {})}

    def _edit_card(self, card: dict[str, Any], part: str, value: str) -> None:
        if part == "name":
            card["name"] = retyped(card.get("name"), self._language, value.strip())
        else:
            put(card, "image", value and self._photo_path(value))

    def _photo_path(self, digest: str) -> str:
        data = self._store.get(digest) or b""
        if not digest.isalnum():
            raise BadRequest
        path = f"{_PHOTO_FOLDER}/{digest[:12]}.{'svg' if is_svg(data) else 'jpg'}"
        self._work.files[self._beside_the_file(path)] = digest
        return path

    def _drop_unused_photos(self) -> None:
        """Only those that were dropped on the page: another file may name those that came in a zip."""
        written = json.dumps([self._work.tree, self._work.spare_deck])
        for path, digest in list(self._work.files.items()):
            if path.startswith(self._beside_the_file(f"{_PHOTO_FOLDER}/{digest[:12]}.")) and digest[:12] not in written:
                del self._work.files[path]

    def _beside_the_file(self, path: str) -> str:
        return posixpath.join(posixpath.dirname(self._work.name), path)
