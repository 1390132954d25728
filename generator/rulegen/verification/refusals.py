"""Rules that cannot be printed, each with the single changes that cure it, and rules that earn a warning."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from rulegen.engine import OPTIONS, DealRow, Position
from rulegen.engine.options import MOST_PLAYERS
from rulegen.problems import Cure, Place, Problem, Value
from rulegen.ruleset import spell_option
from rulegen.ruleset.model import Ruleset
from rulegen.verification.endless import stuck_position
from rulegen.verification.outcomes import outcomes
from rulegen.verification.stage import cast


def refusals(ruleset: Ruleset) -> tuple[Problem, ...]:
    """Why these rules cannot be printed; nothing, if they can."""
    found = tuple(_faults(ruleset))
    if not found:
        return ()
    kinds = {problem.kind for problem in found}
    left_by = {cure: {problem.kind for problem in _faults(changed)} for cure, changed in _single_changes(ruleset)}
    return tuple(
        replace(problem, cures=tuple(cure for cure, left in left_by.items() if left <= kinds - {problem.kind}))
        for problem in found
    )


def can_be_printed(ruleset: Ruleset) -> bool:
    return next(_faults(ruleset), None) is None


def cautions(ruleset: Ruleset) -> Iterator[Problem]:
    setting, rules = ruleset.setting, ruleset.rules
    if 2 in ruleset.players and not setting.leaves_stock(2):
        yield _about(ruleset, "two_without_stock", ["deal", "players"])
    crowd_with_stock = any(seats > 2 and setting.leaves_stock(seats) for seats in ruleset.players)
    if crowd_with_stock and setting.refills and (rules.after_miss, rules.refill_when) == ("asked", "own_turn"):
        caution = _about(ruleset, "may_never_get_a_turn", ["after_miss", "refill_when"])
        yield replace(caution, cures=(Cure("refill_when", "at_once"), Cure("after_miss", "left")))
    if rules.draw == "until_match" and setting.has_stock and _turn_outlasts_the_stock(ruleset):
        caution = _about(ruleset, "one_player_draws_all", ["draw", "draw_keeps_turn"])
        yield replace(caution, cures=(Cure("draw_keeps_turn", "never"), Cure("draw", "one")))
    if len(ruleset.tables) > 1 and len(ruleset.tables[-1]) < ruleset.players[0]:
        yield _about(ruleset, "table_too_small", ["names"], size=len(ruleset.tables[-1]), fewest=ruleset.players[0])


def _turn_outlasts_the_stock(ruleset: Ruleset) -> bool:
    found = outcomes(ruleset)
    return all(found[each].next == "again" for each in found if each in ("hit", "match_set", "match_only"))


def _faults(ruleset: Ruleset) -> Iterator[Problem]:
    plain_faults = list(_plain_faults(ruleset))
    yield from plain_faults
    if not plain_faults and (stuck := stuck_position(ruleset.setting)):
        suspects = ["after_hit", "hand_over", "ask_for", "set_size"]
        yield _about(ruleset, "endless", suspects, position=_described(ruleset, stuck))


def _plain_faults(ruleset: Ruleset) -> Iterator[Problem]:
    setting, rules, deck = ruleset.setting, ruleset.rules, ruleset.setting.deck
    dealing = ["deal", "players", "deck"]
    if missing := tuple(seats for seats in ruleset.players if rules.dealt(seats) is None):
        yield _about(ruleset, "deal_missing", dealing, seats=missing)
    needed = {seats: seats * (1 if (each := rules.dealt(seats)) == "all" else each or 0) for seats in ruleset.players}
    if too_many := [seats for seats, cards in needed.items() if cards > deck.size]:
        seats = too_many[-1]
        kind = "deal_too_big" if seats <= deck.size else "too_many_players"
        each = needed[seats] // seats
        yield _about(
            ruleset,
            kind,
            dealing,
            seats=seats,
            each=each,
            needed=needed[seats],
            cards=deck.size,
            fits=deck.size // seats,
        )
    elif rules.ends_on_stock and (bare := tuple(seats for seats in ruleset.players if not setting.leaves_stock(seats))):
        yield _about(ruleset, "no_stock_to_end_on", ["ends_when", *dealing], seats=bare, ends_when=rules.ends_when)
    if deck.members % setting.set_size:
        yield _about(ruleset, "set_size", ["set_size", "deck"], size=setting.set_size, members=deck.members)
    if rules.winner == "fewest_cards" and rules.ends_when == "all_sets":
        yield _about(ruleset, "fewest_cards", ["winner", "ends_when"])
    if rules.ask_for == "card" and ruleset.deck.has_alike_members:
        yield _about(ruleset, "alike_members", ["ask_for", "deck"])


def _about(ruleset: Ruleset, kind: str, keys: list[str], /, **values: Value) -> Problem:
    """A problem placed at whichever of `keys` was set last, since that is the change that brought it on."""
    culprit = next((key for key in reversed(list(ruleset.places)) if key in keys), keys[0])
    place: Place | None = ruleset.places.get(culprit)
    if place is None and ruleset.title.place:
        place = Place(ruleset.title.place.file)
    return Problem(f"verifying.rules.{kind}", values, place, culprit if culprit in OPTIONS else keys[0])


def _described(ruleset: Ruleset, stuck: Position) -> tuple[Problem, ...]:
    deck = ruleset.deck
    names = cast(ruleset, len(stuck.hands) + 1)[1:]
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


def _single_changes(ruleset: Ruleset) -> Iterator[tuple[Cure, Ruleset]]:
    deck = ruleset.setting.deck
    values: dict[str, list[Any]] = {key: [*each.choices] for key, each in OPTIONS.items() if not each.wording_only}
    values["set_size"] = list(deck.set_sizes)
    # The largest deal that fits, and the largest up to five that leaves a stock.
    most = ruleset.players[-1]
    fitting = {min(7, deck.size // most), min(5, (deck.size - 1) // most)}
    values["deal"] = [(DealRow(2, MOST_PLAYERS, cards),) for cards in sorted(fitting, reverse=True) if cards]
    for key, options in values.items():
        for value in options:
            changed = replace(ruleset, rules=replace(ruleset.rules, **{key: value}))
            if changed.setting.value(key) != ruleset.setting.value(key):
                yield Cure(key, spell_option(changed, key)), changed
