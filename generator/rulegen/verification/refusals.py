"""Rules that cannot be printed, each with the single changes that cure it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rulegen.engine import OPTIONS, GameSetup, Position
from rulegen.problems import Place, Problem, Value
from rulegen.ruleset import Ruleset
from rulegen.verification.cures import single_changes
from rulegen.verification.endless import stuck_position
from rulegen.verification.sample_positions import stand_in_names

# What decides whether cards can pass to and fro for ever. A note in place of one of these may well end the game.
_KEEPS_A_GAME_GOING = frozenset(("deck", "set_size", "ask_for", "must_hold", "hand_over", "after_hit", "ends_when"))


def refusals(ruleset: Ruleset) -> tuple[Problem, ...]:
    """Why these rules cannot be printed; nothing, if they can."""
    found = tuple(_faults(ruleset))
    if not found:
        return ()
    kinds = {problem.kind for problem in found}
    left_by = {cure: {problem.kind for problem in _faults(changed)} for cure, changed in single_changes(ruleset)}
    return tuple(
        replace(problem, cures=tuple(cure for cure, left in left_by.items() if left <= kinds - {problem.kind}))
        for problem in found
    )


def can_be_printed(ruleset: Ruleset) -> bool:
    return next(_faults(ruleset), None) is None


def is_searched(ruleset: Ruleset) -> bool:
    """Whether the search for endless games can speak for these rules, or a note has replaced one that it needs."""
    return ruleset.holds(*_KEEPS_A_GAME_GOING)


def rests_on_a_note_to_end(ruleset: Ruleset) -> bool:
    """Whether the options alone make an endless game, but a note has replaced a rule that has a part in that."""
    return not is_searched(ruleset) and stuck_position(_for_all_players(ruleset)) is not None


def problem_about(ruleset: Ruleset, kind: str, keys: Sequence[str], /, **values: Value) -> Problem:
    """A problem placed at whichever of `keys` was set last, since that is the change that brought it on."""
    culprit = next((key for key in reversed(list(ruleset.places)) if key in keys), keys[0])
    place: Place | None = ruleset.places.get(culprit)
    if place is None and ruleset.title.place:
        place = Place(ruleset.title.place.file)
    return Problem(f"verifying.rules.{kind}", values, place, culprit if culprit in OPTIONS else keys[0])


def _for_all_players(ruleset: Ruleset) -> GameSetup:
    """The rules must hold for every number that `players` allows, whoever is named."""
    return replace(ruleset.setup, players=ruleset.players)


def _faults(ruleset: Ruleset) -> Iterator[Problem]:
    plain_faults = [*_faults_of_the_cards(ruleset), *_faults_of_the_result(ruleset)]
    yield from plain_faults
    if not plain_faults and is_searched(ruleset) and (stuck := stuck_position(_for_all_players(ruleset))):
        suspects = ["after_hit", "hand_over", "ask_for", "set_size"]
        yield problem_about(ruleset, "endless", suspects, position=_described(ruleset, stuck))


def _faults_of_the_cards(ruleset: Ruleset) -> Iterator[Problem]:
    setup, rules = ruleset.setup, ruleset.rules
    cards, members = setup.total_cards, setup.deck.members
    dealing = ["deal", "players", "deck"]
    if missing := tuple(seats for seats in ruleset.players if rules.dealt(seats) is None):
        yield problem_about(ruleset, "deal_missing", dealing, seats=missing)
    if too_many := [seats for seats in ruleset.players if setup.cards_needed(seats) > cards]:
        seats, needed = too_many[-1], setup.cards_needed(too_many[-1])
        kind = "deal_too_big" if seats <= cards else "too_many_players"
        figures = {"seats": seats, "each": needed // seats, "needed": needed, "cards": cards, "fits": cards // seats}
        yield problem_about(ruleset, kind, dealing, **figures)
    elif rules.ends_on_stock and (bare := tuple(seats for seats in ruleset.players if not setup.leaves_stock(seats))):
        yield problem_about(
            ruleset, "no_stock_to_end_on", ["ends_when", *dealing], seats=bare, ends_when=rules.ends_when
        )
    if members % setup.set_size:
        yield problem_about(ruleset, "set_size", ["set_size", "deck"], size=setup.set_size, members=members)
    if rules.ask_for == "card" and ruleset.deck.has_alike_members:
        yield problem_about(ruleset, "alike_members", ["ask_for", "deck"])


def _faults_of_the_result(ruleset: Ruleset) -> Iterator[Problem]:
    rules, holds = ruleset.rules, ruleset.holds
    if rules.winner == "fewest_cards" and holds("winner"):
        if rules.ends_when == "all_sets" and holds("ends_when"):
            yield problem_about(ruleset, "fewest_cards", ["winner", "ends_when"])
        if rules.head_start and holds("head_start"):
            yield problem_about(ruleset, "head_start_fewest_cards", ["head_start", "winner"])
    if rules.tie == "highest_set" and ruleset.deck.custom and not rules.points and holds("tie", "points"):
        yield problem_about(ruleset, "highest_set_needs_points", ["tie", "deck", "points"])
    if isinstance(rules.head_start, tuple) and holds("head_start"):
        known = {name.casefold() for name in ruleset.names}
        if strangers := tuple(name for name, _ in rules.head_start if name.casefold() not in known):
            kind = "head_start_stranger" if known else "head_start_without_names"
            yield problem_about(ruleset, kind, ["head_start"], strangers=strangers, names=ruleset.names)


def _described(ruleset: Ruleset, stuck: Position) -> tuple[Problem, ...]:
    deck = ruleset.deck
    names = stand_in_names(ruleset)[: len(stuck.hands)]
    last_family = deck.shape.size - deck.shape.members
    hands = [
        " ".join(deck.spelled(deck.card_names[last_family + card]) for card in sorted(hand)) for hand in stuck.hands
    ]
    holdings = (
        Problem(f"verifying.position.{'holds' if cards else 'holds_nothing'}", {"player": name, "cards": cards})
        for name, cards in zip(names, hands, strict=True)
    )
    stock = Problem(f"verifying.position.{'stock_left' if stuck.stock else 'stock_empty'}")
    return (*holdings, stock, Problem("verifying.position.turn", {"player": names[stuck.turn or 0]}))
