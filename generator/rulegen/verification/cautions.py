"""Rules that can be printed, but earn a warning."""

from collections.abc import Iterator
from dataclasses import replace

from rulegen.engine import OPTIONS
from rulegen.problems import Cure, Problem
from rulegen.ruleset import Ruleset
from rulegen.verification.cures import single_changes
from rulegen.verification.outcomes import outcomes
from rulegen.verification.refusals import can_be_printed, problem_about, rests_on_a_note_to_end
from rulegen.verification.trial import find_flaw, is_sound

_DEALING = ("deal", "players", "deck", "jokers")
_PLAY = tuple(key for key, option in OPTIONS.items() if option.effect == "play")


def cautions(ruleset: Ruleset) -> Iterator[Problem]:
    """Only about the tables that will be played at, and about no rule that a note has replaced."""
    setup, rules = ruleset.setup, ruleset.rules
    if rests_on_a_note_to_end(ruleset):
        yield replace(problem_about(ruleset, "unchecked", ["notes"]), option=None)
    if 2 in setup.players and not setup.leaves_stock(2) and ruleset.holds(*_DEALING):
        yield problem_about(ruleset, "two_without_stock", _DEALING)

    causes = ("after_miss", "refill_when", "refill", "ends_when")
    crowd_with_stock = any(seats > 2 and setup.leaves_stock(seats) for seats in setup.players)
    waits_to_be_asked = setup.refills and (rules.after_miss, rules.refill_when) == ("asked", "own_turn")
    if crowd_with_stock and waits_to_be_asked and ruleset.holds(*causes):
        caution = problem_about(ruleset, "may_never_get_a_turn", (*causes, *_DEALING))
        yield replace(caution, cures=(Cure("refill_when", "at_once"), Cure("after_miss", "left")))

    if ruleset.holds(*_PLAY, "deck") and (flaw := _hardly_a_game(ruleset) or _one_draws_all(ruleset)):
        yield flaw
    smallest, fewest = len(ruleset.tables[-1]), ruleset.players[0]
    if ruleset.is_class and smallest < fewest:
        yield problem_about(ruleset, "table_too_small", ["names"], size=smallest, fewest=fewest)


def _hardly_a_game(ruleset: Ruleset) -> Problem | None:
    if (flaw := find_flaw(ruleset.setup)) is None:
        return None
    # Each cure costs a trial, so only the unusual options are tried, with the deal and the lucky draw.
    unusual = (key for key in _PLAY if getattr(ruleset.rules, key) != OPTIONS[key].default)
    suspects = ruleset.setup.options_that_matter.intersection((*unusual, "deal", "draw_keeps_turn"))
    cures = tuple(
        cure
        for cure, changed in single_changes(ruleset)
        if cure.option in suspects and can_be_printed(changed) and is_sound(changed.setup)
    )
    if flaw.kind == "few_asks":
        figures = {"n": round(flaw.figure) if flaw.figure + 0.5 < flaw.seats else flaw.seats - 1}
    else:
        figures = {"n": flaw.seat + 1, "percent": round(100 * flaw.figure), "fair": round(100 / flaw.seats)}
    # A change that cures it is the likeliest cause, but only among the changes that were made last.
    made = [key for key in ruleset.places if key in (*_PLAY, *_DEALING)]
    last_made = [key for key in made if ruleset.places[key].file == ruleset.places[made[-1]].file]
    keys = [key for key in last_made if any(cure.option == key for cure in cures)] or ["deal", *last_made]
    return replace(problem_about(ruleset, flaw.kind, keys, seats=flaw.seats, **figures), cures=cures)


def _one_draws_all(ruleset: Ruleset) -> Problem | None:
    """The trial cannot see this at a table of two, where nobody can win more than twice their share."""
    if ruleset.rules.draw != "until_match" or not ruleset.setup.has_stock:
        return None
    found = outcomes(ruleset)
    if any(found[each].next != "again" for each in found if each in ("hit", "match_set", "match_only")):
        return None
    caution = problem_about(ruleset, "one_player_draws_all", ("draw", "draw_keeps_turn", "after_hit", *_DEALING))
    return replace(caution, cures=(Cure("draw_keeps_turn", "never"), Cure("draw", "one")))
