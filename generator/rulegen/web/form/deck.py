"""The choice between the usual cards and one's own. A deck that gives way is set aside, and can be brought back."""

import posixpath
from functools import cache
from typing import Any

from rulegen.messages import LANGUAGES, catalogue
from rulegen.ruleset import Ruleset, Text, load, presets
from rulegen.ruleset.cards import NamedDeck
from rulegen.ruleset.export import spell_deck
from rulegen.web.form.families import written_families
from rulegen.web.form.fields import Edit, EditContext, as_typed, list_in, one_of, position, put, put_under, table_in
from rulegen.web.state import BadRequest, FormState

CHOICES = ("usual", "file", "own")
SWITCHES = ("hints", "numbers", "pictures")


def kind_of_deck(deck: Any) -> str:
    """`file` is for an opened file's deck that is not written out in it, as a spreadsheet's."""
    if deck in (None, "standard") or (isinstance(deck, dict) and deck.keys() <= {*SWITCHES}):
        return "usual"
    return "own" if written_families(deck) else "file"


def decks_aside(state: FormState) -> list[dict[str, Any]]:
    """Each has the `deck`, and may have its cut `cards` and the `points` and `examples` that name its cards."""
    return [each for each in list_in(state.aside, "decks") if isinstance(each, dict) and "deck" in each]


def has_file_aside(state: FormState) -> bool:
    return any(kind_of_deck(each["deck"]) == "file" for each in decks_aside(state))


def edit_deck(edit: Edit, context: EditContext, ruleset: Ruleset) -> None:
    state = context.state
    match edit.parts:
        case ["deck"]:
            choose_deck(one_of(edit.value, CHOICES), context, ruleset)
        case ["deck", "bring_back"]:
            if (number := position(edit.value, decks_aside(state))) is not None:
                _bring_back(state, number)
        case ["deck", switch] if switch in SWITCHES:
            if isinstance(state.tree.get("deck"), str):
                state.tree["deck"] = {"file": state.tree["deck"]}
            value = ("by_name" if edit.value else None) if switch == "pictures" else str(bool(edit.value)).lower()
            put_under(state.tree, "deck", switch, value)
        case _:
            raise BadRequest


def choose_deck(choice: str, context: EditContext, ruleset: Ruleset) -> None:
    state = context.state
    if choice == kind_of_deck(state.tree.get("deck")):
        return
    if kept := [number for number, each in enumerate(decks_aside(state)) if kind_of_deck(each["deck"]) == choice]:
        _bring_back(state, kept[-1])
    elif choice == "own":
        is_copy = ruleset.deck.custom
        deck = _copy_deck(ruleset.deck, state) if is_copy else sample_deck(context.language)
        replace_deck(state, deck, has_same_cards=is_copy)
    else:
        # The sample is set aside too, since choosing "own" again would otherwise copy the parent's deck.
        replace_deck(state, None, keeps_sample=bool(ruleset.parent and ruleset.parent.deck.custom))


def replace_deck(state: FormState, deck: Any, *, has_same_cards: bool = False, keeps_sample: bool = False) -> None:
    """Sets the deck that is there aside, with what names its cards, unless nothing in it is the user's."""
    tree = state.tree
    old = _given(deck=tree.get("deck"), cards=state.aside.pop("cards", None))
    if written_families(old.get("deck")) and not has_same_cards:
        old |= _given(points=table_in(tree, "rules").get("points"), examples=tree.pop("examples", None))
        put_under(tree, "rules", "points", None)
    is_sample = old in [{"deck": sample_deck(language)} for language in LANGUAGES]
    if kind_of_deck(old.get("deck")) != "usual" and (keeps_sample or not is_sample):
        state.aside["decks"] = [*decks_aside(state), old]
    put(tree, "deck", deck)
    state.spreadsheet = {}
    if written_families(deck) and written_families(old.get("deck")):
        state.ids, state.old_names = {}, {}


def _bring_back(state: FormState, number: int) -> None:
    decks = decks_aside(state)
    kept = decks.pop(number)
    put(state.aside, "decks", decks)
    replace_deck(state, kept["deck"], has_same_cards=kind_of_deck(kept["deck"]) == "file")
    put(state.aside, "cards", kept.get("cards"))
    state.tree |= _given(examples=kept.get("examples"))
    if "points" in kept:
        put_under(state.tree, "rules", "points", kept["points"])


def sample_deck(language: str) -> dict[str, Any]:
    """Something to type over, and enough cards for the usual deal."""
    names = [line.split(", ") for line in catalogue("page", language)["deck"]["sample"].values()]
    return {"pictures": "by_name", "families": {family: cards for family, *cards in names}}


def is_from_a_preset(name: Any) -> bool:
    """Whether it is a name in all the languages of a preset's card or family."""
    return isinstance(name, dict) and name in _preset_names()


@cache
def _preset_names() -> list[Any]:
    families = [family for preset in presets() for family in load(preset=preset).deck.families]
    names = [family.name for family in families] + [card.name for family in families for card in family.members]
    return [_spell(name) for name in names if name]


def _copy_deck(deck: NamedDeck, state: FormState) -> Any:
    """With every language of its names, and its photos' paths counted from the ruleset's own file."""
    paths = {digest: posixpath.relpath(f"/{path}", f"/{state.name}/..") for path, digest in state.files.items()}

    spelled = spell_deck(deck, _spell, lambda card: _spell(card.name), lambda photo: paths.get(photo.digest))
    families = spelled.pop("families")  # a long list, so it comes last
    return as_typed({**spelled, "families": families})


def _spell(text: Text | None) -> str | dict[str, str] | None:
    if text is None:
        return None
    return dict(text.versions) if len(text.versions) > 1 else text.versions[0][1]


def _given(**values: object) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value}
