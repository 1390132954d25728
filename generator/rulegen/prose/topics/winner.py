"""Who wins a round, and who wins several."""

from collections.abc import Iterator

from rulegen.content.text import Span, joined, span_of
from rulegen.prose.context import ProseContext
from rulegen.prose.statement import Slot, Statement, pack

_ON_THE_BOARD = Slot.RULE | Slot.SCOREBOARD | Slot.DIFF
_MOST_WORDS_LISTED = 24


def statements(context: ProseContext) -> Iterator[Statement]:
    rules = context.rules
    yield context.state(f"winner.rule.{context.counted}", _ON_THE_BOARD, "winner")
    if rules.winner == "most_points" and any(points != 1 for points in context.setup.family_points):
        yield from _points(context, "winner.points", Slot.IN_PLAY, "points")
    elif rules.winner == "fewest_cards":
        yield context.state("winner.get_rid", Slot.RULE, "winner")
    elif context.counted == "most_points":
        yield context.state("winner.point_each", Slot.IN_PLAY, "points")
    elif rules.overall == "total":
        yield context.state("winner.point_each", Slot.RULE, "points")
    yield from _head_start(context)
    yield from _tie(context)
    yield from _rounds(context)
    if context.sets_add_up:
        yield context.answer("winner.check", "sets" if rules.jokers else "cards", cards=context.setup.deck.size)


def _head_start(context: ProseContext) -> Iterator[Statement]:
    given, slots = context.rules.head_start, _ON_THE_BOARD | Slot.BRIEF | Slot.PICTURE
    one = "winner.head_start.once" if context.rules.rounds == 1 else "winner.head_start.each_round"
    if isinstance(given, int):
        youngest = context.say("winner.head_start.youngest")
        yield context.state(one, slots, "head_start", player=youngest, n=given)
    elif given and len(given) == 1:
        yield context.state(one, slots, "head_start", player=given[0][0], n=given[0][1])
    elif given:
        starts = [context.say("winner.head_start.each", player=name, n=points) for name, points in given]
        for some in pack(starts, ", ", _MOST_WORDS_LISTED):
            yield context.state("winner.head_start.named", slots, "head_start", starts=some)
    if given:
        yield context.state("winner.add_head_start", Slot.SCOREBOARD, "head_start")


def _tie(context: ProseContext) -> Iterator[Statement]:
    rules, setup = context.rules, context.setup
    slots = _ON_THE_BOARD | Slot.BRIEF if context.is_unusual("tie") else _ON_THE_BOARD
    if rules.tie == "share" and (rules.rounds or 1) > 1 and rules.overall == "total":
        slots = Slot.DIFF  # only the total decides, and a tie in that is told with it
    if "tie" in setup.options_that_matter or not context.scores_add_up:
        tie: str = rules.tie
        if setup.only_two and tie in ("replay", "agree"):
            tie += "_two"
        elif tie == "highest_set" and setup.points_rank_sets and len(set(setup.family_points)) == 1:
            tie = "most_sets" if context.holds("points") else tie  # every set is as high as any other
        yield context.state(f"winner.tie.{tie}", slots, "tie")
        if tie == "highest_set":
            yield from _heights(context, slots)
    if setup.two_cannot_tie and context.scores_add_up:
        if setup.only_two:
            yield context.state("winner.no_tie", Slot.RULE, "tie")
        elif rules.tie in ("share", "replay", "agree"):
            yield context.answer("winner.can_it_tie", "not_with_two", "tie")


def _heights(context: ProseContext, slots: Slot) -> Iterator[Statement]:
    setup = context.setup
    if not setup.points_rank_sets:
        ranks = sorted(range(setup.deck.families), key=setup.deck.heights.__getitem__, reverse=True)
        labels = [context.naming.label(rank) for rank in ranks]
        order = [*labels[:5], (Span("…"),), labels[-1]] if len(labels) == 13 else labels
        yield context.state("winner.highest.rank", slots, "tie", "deck", ranks=joined(order, ", "))
    elif context.rules.winner == "most_points":
        yield context.state("winner.highest.points", slots, "tie")
    else:
        yield from _points(context, "winner.heights", slots & ~Slot.BRIEF, "tie", "points")
    if setup.points_rank_sets or setup.set_size < setup.deck.members:
        yield context.answer("winner.still_tied", "next", "tie")
    else:
        yield context.answer("winner.no_set", "loses", "tie")


def _rounds(context: ProseContext) -> Iterator[Statement]:
    rules, moves = context.rules, len(context.verified.seating) > 1
    by = "rounds_won" if rules.overall == "rounds_won" else "cards" if rules.winner == "fewest_cards" else "points"
    slots = Slot.SCOREBOARD | Slot.DIFF
    if rules.rounds == 1:  # page 1 has the number among its facts
        yield context.state("winner.rounds", slots | Slot.BRIEF, "rounds", n=1)
        if context.holds("rounds"):
            return
    if rules.rounds or context.is_unusual("overall"):
        slots |= Slot.RULE | Slot.BRIEF
    if Slot.RULE not in slots:
        yield context.state(f"winner.add_up.{by}", Slot.RULE, "overall", "rounds")
    elif not rules.rounds:
        yield context.state("winner.agree_on_rounds", Slot.RULE, "rounds")
    elif rules.rounds > 1:
        yield context.state("winner.rounds", slots, "rounds", n=rules.rounds)
    if moves:
        yield context.state("winner.new_tables", Slot.RULE, "rounds")
    else:
        yield context.state(f"winner.next_dealer.{context.who('left')}", Slot.RULE, None, "deal", group="rounds")
    yield context.state(f"winner.overall.{by}", slots, "overall")
    yield context.state("winner.overall_tie", slots & (Slot.RULE | Slot.SCOREBOARD), "overall", "tie")
    if by == "rounds_won":
        yield context.state("winner.ring", Slot.SCOREBOARD, "overall")


def _points(context: ProseContext, sentence_id: str, slots: Slot, *rests_on: str) -> Iterator[Statement]:
    """Each family's points, as the score or as its height."""
    special = {family: points for family, points in enumerate(context.setup.family_points) if points != 1}
    numbered = _worth_their_number(context)
    worth = [
        context.say(f"{sentence_id}.each", family=context.naming.family(family), n=points)
        for family, points in special.items()
        if family not in numbered
    ]
    if numbered:
        ranks = span_of(special[numbered[0]], special[numbered[-1]])
        worth.insert(0, context.say("winner.worth_their_number", ranks=ranks))
    for some in pack(worth, ", ", _MOST_WORDS_LISTED):
        yield context.state(f"{sentence_id}.listed", slots, *rests_on, "deck", worth=some)
    if len(special) < context.setup.deck.families:
        yield context.state(f"{sentence_id}.rest", slots, *rests_on, "deck")


def _worth_their_number(context: ProseContext) -> list[int]:
    """The ranks that have a number, if there are several and every one of them scores it."""
    deck, points = context.ruleset.deck, context.setup.family_points
    numbers = {at: int(each.key) for at, each in enumerate(deck.families) if not deck.custom and each.key.isdecimal()}
    return list(numbers) if len(numbers) > 2 and all(points[at] == n for at, n in numbers.items()) else []
