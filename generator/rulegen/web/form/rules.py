"""The questions about the rules. An answer is written even where it is the usual one, so that it outlasts the game."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from rulegen.engine import OPTIONS
from rulegen.engine.options import MOST_PLAYERS
from rulegen.problems import InputError
from rulegen.questions import OWN_WORDS, TABLE, Question, answer_of, questions, table_value, usual_value
from rulegen.ruleset import Ruleset, read_tree, spell_option
from rulegen.web.form.fields import Edit, number_in, one_of, position, put_under, table_in
from rulegen.web.form.notes import choose_own_words, own_words
from rulegen.web.state import BadRequest, FormState


def form_questions(state: FormState, ruleset: Ruleset, troubled: Collection[str], language: str) -> list[Question]:
    """Those that can matter, those that a problem stands beside, and those that have the house's own words."""
    worded = own_words(state.tree, ruleset.language)
    found = questions(ruleset, ruleset.parent, language, also={*troubled, *worded})
    # The ruleset cannot tell of an answer whose words or figures are yet to come, or cannot be read.
    for each in found:
        each.chosen = OWN_WORDS if each.key in worded else TABLE if each.key in state.with_figures else each.chosen
        typed = _typed_points(state.tree) if each.key == "points" else {}
        each.figures = [replace(figure, value=typed.get(figure.key, figure.value)) for figure in each.figures]
    return found


def edit_rules(edit: Edit, state: FormState, ruleset: Ruleset) -> None:
    match edit.parts:
        case ["rule", key]:
            if edit.value:  # the list of numbers begins with an empty line
                _answer(one_of(key, OPTIONS), edit.value, state, ruleset)
        case ["deal", seats]:
            number_in(seats, range(2, MOST_PLAYERS + 1))
            _set_figures("deal", {seats: edit.value}, state, ruleset)
        case ["points" | "head_start" as key, number]:
            (question,) = (each for each in questions(ruleset, None, "en", also=[key]) if each.key == key)
            if (index := position(number, question.figures)) is not None:
                typed = _typed_points(state.tree) if key == "points" else {}
                _set_figures(key, typed | {question.figures[index].key: edit.value.strip()}, state, ruleset)
        case _:
            raise BadRequest


def _answer(key: str, value: str, state: FormState, ruleset: Ruleset) -> None:
    choose_own_words(state, key, is_chosen=value == OWN_WORDS)
    state.with_figures = [each for each in state.with_figures if each != key]
    if value == OWN_WORDS:
        return
    if value == TABLE:
        own, usual = spell_option(ruleset, key), usual_value(key, ruleset, ruleset.parent) or ""
        was_table = answer_of(own) == TABLE
        if key == "deal" and answer_of(usual) == TABLE and (own == usual or not was_table):
            put_under(state.tree, "rules", key, _read_value(usual))
        elif key != "points" or was_table:
            _set_figures(key, {}, state, ruleset)
        state.with_figures = sorted({*state.with_figures, key})
    else:
        spellings = {("points", "1"): {}, ("set_size", str(ruleset.deck.shape.members)): "family"}
        put_under(state.tree, "rules", key, spellings.get((key, value), _read_value(value)))


def _set_figures(key: str, changes: dict[str, str], state: FormState, ruleset: Ruleset) -> None:
    table = table_value(key, ruleset, changes)
    put_under(state.tree, "rules", key, table if table or key == "points" else "none")
    state.with_figures = sorted({*state.with_figures, key})


def _read_value(spelled: str) -> Any:
    """A cure may be a whole table."""
    try:
        return read_tree(f"value: {spelled}".encode(), "cure")["value"] if spelled.startswith("{") else spelled
    except InputError:
        raise BadRequest from None


def _typed_points(tree: dict[str, Any]) -> dict[str, str]:
    """While one figure cannot be read, the ruleset has none of them."""
    return {key: str(value) for key, value in table_in(table_in(tree, "rules"), "points").items()}
