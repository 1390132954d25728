"""When the player asked has nothing to give."""

from collections.abc import Iterator

from rulegen.prose.context import ProseContext
from rulegen.prose.statement import Slot, Statement


def statements(context: ProseContext) -> Iterator[Statement]:
    rules = context.rules
    outcomes = (outcome.next for name, outcome in context.verified.outcomes.items() if name != "hit")
    passes_to = next((following for following in outcomes if following not in ("again", "over")), None)
    if not context.setting.has_stock:
        yield context.state("miss.rule.no_stock", Slot.RULE)
        yield context.state(f"miss.passes.{passes_to}", Slot.BRIEF, "after_miss")
        return

    yield context.state(f"miss.rule.{rules.draw}", Slot.RULE)
    yield context.state(f"miss.brief.{rules.draw}", Slot.BRIEF, "draw")
    if rules.draw_keeps_turn == "never":
        yield context.state(f"miss.whatever.{passes_to}", Slot.BRIEF, "after_miss")
        yield context.state("miss.mistake.asking_again", Slot.MISTAKE)
        return
    for keeps in _draws_that_keep_the_turn(context):
        yield context.state(f"miss.keeps.{keeps}", Slot.BRIEF, "after_miss")
    if passes_to:
        yield context.state(f"miss.otherwise.{passes_to}", Slot.BRIEF, "after_miss")
    yield context.state("miss.mistake.not_showing", Slot.MISTAKE)


def _draws_that_keep_the_turn(context: ProseContext) -> list[str]:
    rules = context.rules
    if (rules.draw, rules.draw_keeps_turn) != ("until_match", "match_or_set"):
        return [rules.draw_keeps_turn]
    # A set does not stop the drawing, so it counts by itself only when the stock runs out.
    return ["match", "set_without_match"] if context.verified.outcomes["other_set"].next == "again" else ["match"]
