"""Rules in the house's own words, each alone, beside a rule or in its place."""

from dataclasses import dataclass
from typing import Any

from rulegen.engine import TOPICS
from rulegen.ruleset.reading.spelling import match
from rulegen.web.form.fields import Edit, list_in, one_of, position, put, retyped, text_in
from rulegen.web.work import BadRequest, is_unwritten

STANCES = ("alone", "beside", "replaces")
_FIRST_TOPIC = "ask"


@dataclass(frozen=True)
class NoteBox:
    text: str
    stance: str
    topic: str


def note_boxes(tree: dict[str, Any], language: str) -> list[NoteBox]:
    """There is always one to write in."""
    notes = map(_as_table, list_in(tree, "notes") or [""])
    return [NoteBox(text_in(note.get("text"), language), *_standing(note)) for note in notes]


def box_of(tree: dict[str, Any], written: int) -> int:
    """The box of the file's note with this number. The file leaves out the empty boxes."""
    boxes = [number for number, note in enumerate(list_in(tree, "notes")) if not is_unwritten(note)]
    return boxes[written] if written < len(boxes) else 0


def edit_notes(edit: Edit, tree: dict[str, Any], language: str) -> None:
    notes = list_in(tree, "notes") or [""]
    match edit.parts:
        case ["note", "add"]:
            notes.append("")
        case ["note", number, "remove"]:
            notes = [note for index, note in enumerate(notes) if str(index) != number]
        case ["note", number, part]:
            if (index := position(number, notes)) is not None:
                notes[index] = _changed(_as_table(notes[index]), part, edit.value, language)
        case _:
            raise BadRequest
    put(tree, "notes", notes)


def _changed(note: dict[str, Any], part: str, value: str, language: str) -> Any:
    text, (stance, topic) = note.get("text", ""), _standing(note)
    if one_of(part, ("text", "stance", "topic")) == "text":
        text = retyped(text, language, value)
    elif part == "stance":
        stance = one_of(value, STANCES)
    else:
        topic = one_of(value, TOPICS)
    return text if stance == "alone" else {stance: topic, "text": text}


def _as_table(note: Any) -> dict[str, Any]:
    return note if isinstance(note, dict) and "text" in note else {"text": note}


def _standing(note: dict[str, Any]) -> tuple[str, str]:
    stance = next((stance for stance in STANCES if stance in note), "alone")
    return stance, match(str(note.get(stance, "")), TOPICS) or _FIRST_TOPIC
