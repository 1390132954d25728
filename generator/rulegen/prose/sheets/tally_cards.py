"""The tally cards."""

from rulegen.content.sheets import Sheet, TallyBox, TallyCards, TallyOwner
from rulegen.prose.context import ProseContext
from rulegen.prose.sheets.frame import name_line, sheet

_BLANK_BOXES = 20


def tally_cards(context: ProseContext) -> Sheet:
    ruleset = context.ruleset
    owners = [TallyOwner(name_line(context, name), _tables_of(context, at)) for at, name in enumerate(ruleset.names)]
    blanks = ruleset.players[0] - len(owners) if owners else ruleset.players[-1]
    shows_points = context.rules.winner == "most_points" and context.holds("points", "deck", "set")
    total = context.setup.total_score if shows_points else context.setup.total_sets
    body = TallyCards(
        owners=(*owners, *[TallyOwner(())] * blanks),
        name_label=context.label("tally.name"),
        instruction=context.say("tally.instruction"),
        boxes=_boxes(context, shows_points),
        total_label=context.label("tally.total_points" if shows_points else "tally.total"),
        total_of=context.label("tally.of", total=total) if context.sets_add_up else "",
    )
    return sheet(context, "tally_cards", body)


def _tables_of(context: ProseContext, seat: int) -> str:
    """Where a pupil sits in each round."""
    rounds = context.verified.seating
    if len(rounds[0]) == 1:
        return ""
    names = context.ruleset.names
    # Pupils who share a name take its places in order.
    name, earlier = names[seat], names[:seat].count(names[seat])
    places = ([at for at, table in enumerate(tables, 1) for each in table if each == name] for tables in rounds)
    return context.label("page.table", n=" · ".join(str(numbers[earlier]) for numbers in places))


def _boxes(context: ProseContext, shows_points: bool) -> tuple[TallyBox, ...]:
    setup = context.setup
    if not context.holds("deck", "set"):
        return (TallyBox(None, 1),) * _BLANK_BOXES
    if context.ruleset.deck.pairs:  # a list of the pairs would give them away
        return (TallyBox(None, 1, is_bare=True),) * setup.deck.families
    size = setup.set_size if context.holds("set_size") else 2
    # Every joker that a family takes leaves a card of it for another set.
    ticks = (setup.deck.members + min(context.rules.jokers, setup.deck.members // size)) // size
    return tuple(
        TallyBox(
            context.naming.family_face(family), ticks, context.label("tally.points", n=points) if shows_points else ""
        )
        for family, points in enumerate(setup.family_points)
    )
