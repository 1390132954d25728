"""The theme, the house's colours, its logo and the cards' backs."""

import re

from rulegen.content.look import themes
from rulegen.web.form.fields import Edit, EditContext, one_of, put_under
from rulegen.web.form.photo_placing import add_photo_file
from rulegen.web.state import BadRequest


def edit_look(edit: Edit, context: EditContext) -> None:
    value: str | None
    match edit.parts:
        case ["look", "theme" as key]:
            value = one_of(edit.value, themes())
        case ["look", "colour" | "accent" as key]:
            value = read_colour(edit.value)
        case ["look", "logo" | "back" as key]:
            if edit.value and not edit.uploads:
                return  # the file was refused, and the one that is there stays
            value = add_photo_file(edit.uploads[0][1], context) if edit.value else None
            if unused := [path for path, _ in edit.uploads[1:]]:
                context.tell("photos.unused", files=", ".join(unused))
            if key == "back" and value:
                put_under(context.state.tree, "print", "backs", "true")
        case _:
            raise BadRequest
    put_under(context.state.tree, "look", key, value)


def read_colour(value: str) -> str | None:
    if value and not re.fullmatch(r"#[0-9a-f]{6}", value):
        raise BadRequest
    return value or None
