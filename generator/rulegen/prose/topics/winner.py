"""Who wins a round, and who wins several."""

from collections.abc import Iterator

from rulegen.content.text import span_of
from rulegen.language.formatter import joined
from rulegen.prose.context import ProseContext
from rulegen.prose.statement import Slot, Statement


def statements(context: ProseContext) -> Iterator[Statement]:
    rules, setting = context.rules, context.setting
    yield context.state(f"winner.rule.{rules.winner}", Slot.RULE | Slot.SCOREBOARD, "winner")
    if rules.winner == "most_points":
        yield from _points(context)
    elif rules.winner == "most_sets":
        yield context.state("winner.point_each", Slot.RULE)

    if rules.rounds:
        # However the house decides who wins, it plays this many rounds.
        rounds = context.say("winner.rounds", n=rules.rounds)
        yield Statement("winner", Slot.RULE | Slot.BRIEF | Slot.SCOREBOARD, rounds, frozenset(), "rounds")
    if rules.rounds != 1:
        by = "rounds_won" if rules.overall == "rounds_won" else "cards" if rules.winner == "fewest_cards" else "points"
        slots = Slot.RULE | Slot.SCOREBOARD if rules.rounds or by == "rounds_won" else Slot.SCOREBOARD
        if by == "rounds_won":  # the summary would else read as if the rounds were added up
            slots |= Slot.BRIEF
        yield context.state(f"winner.overall.{by}", slots, "rounds")
        if by == "rounds_won":
            yield context.state("winner.ring", Slot.SCOREBOARD)
    if "tie" in setting.options_that_matter or not context.sum_holds:
        yield context.state(f"winner.tie.{rules.tie}", Slot.RULE | Slot.SCOREBOARD, "tie")
    if setting.two_cannot_tie and context.sum_holds:
        if setting.only_two:
            yield context.state("winner.no_tie", Slot.RULE)
        else:
            yield context.answer("winner.can_it_tie", "not_with_two")
    if context.sum_holds:
        yield context.state("winner.check", Slot.CHECK, cards=setting.deck.size)


def _points(context: ProseContext) -> Iterator[Statement]:
    special = {family: points for family, points in enumerate(context.setting.family_points) if points != 1}
    if not special:
        yield context.state("winner.point_each", Slot.RULE | Slot.BRIEF, "winner")
        return
    numbered = _worth_their_number(context)
    worth = [
        context.say("winner.worth", family=context.naming.family(family), n=points)
        for family, points in special.items()
        if family not in numbered
    ]
    if numbered:
        ranks = span_of(special[numbered[0]], special[numbered[-1]])
        worth.insert(0, context.say("winner.worth_their_number", ranks=ranks))
    yield context.state("winner.points", Slot.RULE | Slot.BRIEF, "winner", worth=joined(worth, ", "))
    if len(special) < context.setting.deck.families:
        yield context.state("winner.rest_one_point", Slot.RULE | Slot.BRIEF, "winner")


def _worth_their_number(context: ProseContext) -> list[int]:
    """The ranks that have a number, if there are several and every one of them scores it."""
    deck, points = context.ruleset.deck, context.setting.family_points
    numbers = {at: int(each.key) for at, each in enumerate(deck.families) if not deck.custom and each.key.isdecimal()}
    return list(numbers) if len(numbers) > 2 and all(points[at] == n for at, n in numbers.items()) else []
