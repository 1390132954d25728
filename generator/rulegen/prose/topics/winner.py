"""Who wins a round, and who wins several."""

from collections.abc import Iterator

from rulegen.content.text import span_of
from rulegen.language.formatter import joined
from rulegen.prose.context import ProseContext
from rulegen.prose.statement import Slot, Statement


def statements(wording: ProseContext) -> Iterator[Statement]:
    rules, setting = wording.rules, wording.setting
    yield wording.state(f"winner.rule.{rules.winner}", Slot.RULE | Slot.SCOREBOARD, "winner")
    if rules.winner == "most_points":
        yield from _points(wording)
    elif rules.winner == "most_sets":
        yield wording.state("winner.point_each", Slot.RULE)

    if rules.rounds:
        # However the house decides who wins, it plays this many rounds.
        rounds = wording.say("winner.rounds", n=rules.rounds)
        yield Statement("winner", Slot.RULE | Slot.BRIEF | Slot.SCOREBOARD, rounds, frozenset(), "rounds")
    if rules.rounds != 1:
        by = "rounds_won" if rules.overall == "rounds_won" else "cards" if rules.winner == "fewest_cards" else "points"
        slots = Slot.RULE | Slot.SCOREBOARD if rules.rounds or by == "rounds_won" else Slot.SCOREBOARD
        if by == "rounds_won":  # the summary would else read as if the rounds were added up
            slots |= Slot.BRIEF
        yield wording.state(f"winner.overall.{by}", slots, "rounds")
        if by == "rounds_won":
            yield wording.state("winner.ring", Slot.SCOREBOARD)
    if "tie" in setting.options_that_matter or not wording.sum_holds:
        yield wording.state(f"winner.tie.{rules.tie}", Slot.RULE | Slot.SCOREBOARD, "tie")
    if setting.two_cannot_tie and wording.sum_holds:
        if setting.only_two:
            yield wording.state("winner.no_tie", Slot.RULE)
        else:
            yield wording.answer("winner.can_it_tie", "not_with_two")
    if wording.sum_holds:
        yield wording.state("winner.check", Slot.CHECK, cards=setting.deck.size)


def _points(wording: ProseContext) -> Iterator[Statement]:
    special = {family: points for family, points in enumerate(wording.setting.family_points) if points != 1}
    if not special:
        yield wording.state("winner.point_each", Slot.RULE | Slot.BRIEF, "winner")
        return
    numbered = _worth_their_number(wording)
    worth = [
        wording.say("winner.worth", family=wording.naming.family(family), n=points)
        for family, points in special.items()
        if family not in numbered
    ]
    if numbered:
        ranks = span_of(special[numbered[0]], special[numbered[-1]])
        worth.insert(0, wording.say("winner.worth_their_number", ranks=ranks))
    yield wording.state("winner.points", Slot.RULE | Slot.BRIEF, "winner", worth=joined(worth, ", "))
    if len(special) < wording.setting.deck.families:
        yield wording.state("winner.rest_one_point", Slot.RULE | Slot.BRIEF, "winner")


def _worth_their_number(wording: ProseContext) -> list[int]:
    """The ranks that have a number, if there are several and every one of them scores it."""
    deck, points = wording.ruleset.deck, wording.setting.family_points
    numbers = {at: int(each.key) for at, each in enumerate(deck.families) if not deck.custom and each.key.isdecimal()}
    return list(numbers) if len(numbers) > 2 and all(points[at] == n for at, n in numbers.items()) else []
