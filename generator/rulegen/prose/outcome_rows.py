"""The rows of the outcome table. The engine has answered each; situations with the same answer share a row."""

from collections.abc import Iterator
from typing import NamedTuple

from rulegen.content.text import Line
from rulegen.engine import Topic
from rulegen.language.formatter import joined
from rulegen.prose.context import ProseContext
from rulegen.verification.outcomes import Outcome, Situation


class Row(NamedTuple):
    situation: Situation
    outcome: Outcome
    happens: Line
    handling: Line  # what is done with the drawn card
    turn: Line

    @property
    def follows(self) -> Line:
        return joined((self.handling, self.turn))


def outcome_rows(context: ProseContext) -> list[Row]:
    outcomes = context.verified.outcomes
    rows = []
    for situation, name in _row_names(context):
        outcome = outcomes[situation]
        rests_on: list[Topic] = ["hit" if situation == "hit" else "miss"]
        if name == "empty_stock" or name.startswith("nothing"):
            rests_on.append("end")
        if context.holds(*rests_on):
            turn = "again_two" if outcome.next == "again" and context.setting.only_two else outcome.next
            happens, follows = context.say(f"outcome.when.{name}"), context.say(f"outcome.turn.{turn}")
            rows.append(Row(situation, outcome, happens, _handling(context, name, outcome), follows))
    return rows


def _row_names(context: ProseContext) -> Iterator[tuple[Situation, str]]:
    outcomes = context.verified.outcomes
    yield "hit", "hit_one" if context.rules.ask_for == "card" else "hit"
    other = "nothing" if context.rules.draw == "until_match" else "other"
    pairs: tuple[tuple[str, Situation, Situation], ...] = (
        ("match", "match_set", "match_only"),
        (other, "other_set", "other_only"),
    )
    for name, with_set, without_set in pairs if context.setting.has_stock else ():
        if without_set not in outcomes:
            yield with_set, name
        elif outcomes[with_set].next == outcomes[without_set].next:
            yield without_set, name
        else:
            yield with_set, f"{name}_set"
            yield without_set, f"{name}_only"
    if "no_stock" in outcomes:
        yield "no_stock", "empty_stock" if context.setting.has_stock else "refusal"


def _handling(context: ProseContext, name: str, outcome: Outcome) -> Line:
    if name == "empty_stock":
        return context.say("outcome.card.no_draw")
    if name not in ("hit", "hit_one", "refusal") and outcome.next == "again":
        return context.say("outcome.card.show")
    stays_in_hand = name in ("match", "match_only", "other", "other_only") and not outcome.laid
    return context.say("outcome.card.keep") if stays_in_hand else ()
