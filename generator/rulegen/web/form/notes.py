"""Rules in the house's own words: the last answer to a question, or a note alone, beside a rule or in its place."""

from dataclasses import dataclass
from typing import Any

from rulegen.engine import OPTIONS, TOPICS
from rulegen.ruleset.reading.spelling import match
from rulegen.ruleset.reading.values import parted
from rulegen.web.form.fields import Edit, list_in, one_of, position, put, put_under, retyped, table_in, text_in
from rulegen.web.state import BadRequest, FormState, is_unwritten

STANCES = ("alone", "beside", "replaces")
_SUBJECTS = (*TOPICS, *OPTIONS)
_FIRST_TOPIC = "ask"


@dataclass(frozen=True)
class NoteBox:
    """`about` has topics and keys of `rules`."""

    number: int
    text: str
    stance: str
    about: tuple[str, ...]

    @property
    def question(self) -> str | None:
        """The one that it is the answer to."""
        is_answer = self.stance == "replaces" and len(self.about) == 1 and self.about[0] in OPTIONS
        return self.about[0] if is_answer else None


def note_boxes(tree: dict[str, Any], language: str) -> list[NoteBox]:
    """Those that answer no question. There is always one to write in."""
    answers = _answers(tree, language).values()
    boxes = [box for box in _boxes(tree, language) if box not in answers]
    return boxes or [NoteBox(len(list_in(tree, "notes")), "", "alone", (_FIRST_TOPIC,))]


def own_words(tree: dict[str, Any], language: str) -> dict[str, str]:
    """By the key of the question."""
    return {key: box.text for key, box in _answers(tree, language).items()}


def field_of_note(tree: dict[str, Any], written: int) -> str:
    """Where the file's note with this number is on the page. The file leaves out the empty boxes."""
    notes = list_in(tree, "notes")
    numbers = [number for number, note in enumerate(notes) if not is_unwritten(note)]
    keys = {box.number: key for key, box in _answers(tree, "").items()}
    number = numbers[min(written, len(numbers) - 1)] if numbers else len(notes)
    return f"rule.{keys[number]}" if number in keys else f"note.{number}"


def _boxes(tree: dict[str, Any], language: str) -> list[NoteBox]:
    notes = {number: _as_table(note) for number, note in enumerate(list_in(tree, "notes")) if note != {}}
    return [NoteBox(number, text_in(note["text"], language), *_standing(note)) for number, note in notes.items()]


def _answers(tree: dict[str, Any], language: str) -> dict[str, NoteBox]:
    return {box.question: box for box in reversed(_boxes(tree, language)) if box.question}


def choose_own_words(state: FormState, key: str, *, is_chosen: bool) -> None:
    """The words are set aside while the question has another answer."""
    notes, box = list_in(state.tree, "notes"), _answers(state.tree, "").get(key)
    if is_chosen and not box:
        kept = table_in(table_in(state.aside, "words"), key) or {"text": "", "plain": "true"}
        notes.append({"replaces": key} | {part: kept[part] for part in ("text", "plain") if part in kept})
        put_under(state.aside, "words", key, None)
    elif box and not is_chosen:
        put_under(state.aside, "words", key, None if is_unwritten(notes[box.number]) else notes[box.number])
        notes[box.number] = {}
    else:
        return
    state.tree["notes"] = notes


def edit_notes(edit: Edit, state: FormState, language: str) -> None:
    parts = edit.parts
    if parts[0] == "words":
        key = one_of(parts[-1], OPTIONS)
        choose_own_words(state, key, is_chosen=True)
        parts = ["note", str(_answers(state.tree, language)[key].number), "text"]
    notes = list_in(state.tree, "notes")
    match parts:
        case ["note", "add"]:
            notes.append("")
        case ["note", number, part]:
            if (index := position(number, notes)) is None:
                index, notes = len(notes), [*notes, ""]
            notes[index] = {} if part == "remove" else _change(notes[index] or "", part, edit.value, language)
        case _:
            raise BadRequest
    put(state.tree, "notes", notes)


def _change(written: Any, part: str, value: str, language: str) -> Any:
    """A note that is begun here is printed as it is typed. One from a file goes on being Markdown."""
    note = _as_table(written) | ({"plain": "true"} if is_unwritten(written) else {})
    stance, _ = _standing(note)
    if one_of(part, ("text", "stance", "topic")) == "text":
        note["text"] = retyped(note["text"], language, value)
    elif part == "topic":
        note[stance if stance != "alone" else "beside"] = one_of(value, _SUBJECTS)
    else:
        about = note.pop(stance, _FIRST_TOPIC)
        note = note if one_of(value, STANCES) == "alone" else {value: about, **note}
    return note["text"] if note.keys() == {"text"} and isinstance(note["text"], str) else note


def _as_table(note: Any) -> dict[str, Any]:
    is_table = isinstance(note, dict) and not note.keys().isdisjoint(("text", *STANCES))
    return {**note, "text": note.get("text", "")} if is_table else {"text": note}


def _standing(note: dict[str, Any]) -> tuple[str, tuple[str, ...]]:
    stance = next((stance for stance in STANCES if stance in note), "alone")
    words = [word for item in list_in(note, stance) for word in parted(str(item))]
    return stance, tuple(filter(None, (match(word, _SUBJECTS) for word in words))) or (_FIRST_TOPIC,)
