"""Checks an example without hands, which is only a final count."""

from rulegen.engine import Game
from rulegen.problems import RulesError
from rulegen.ruleset.examples.model import Example
from rulegen.ruleset.model import Ruleset
from rulegen.verification.claims import clause, false_claim, false_winners, wins
from rulegen.verification.opening import check_seats, impossible
from rulegen.verification.records import Count


def checked_count(ruleset: Ruleset, example: Example) -> Count:
    setting, result = ruleset.setting, example.result
    if example.steps or example.stock or example.laid or result.hands or not result.sets:
        raise impossible("needs_hands", example.place)
    players = tuple(result.sets)
    scores = tuple(count.value for count in result.sets.values())
    place = result.sets[players[0]].place
    check_seats(ruleset, len(players), place)

    played_out = setting.played_out_with(len(players))
    claim = clause("sum", n=sum(scores))
    if sum(scores) > setting.total_sets:
        raise RulesError(false_claim(ruleset, place, claim, clause("sum_at_most", n=setting.total_sets), "set_size"))
    if played_out and sum(scores) < setting.total_sets:
        raise RulesError(false_claim(ruleset, place, claim, clause("sum_exactly", n=setting.total_sets), "ends_when"))

    sets_decide = ruleset.rules.winner == "most_sets"
    if result.winners and not sets_decide:
        fact = clause("sets_do_not_decide")
        raise RulesError(false_claim(ruleset, result.winners.place, wins(result.winners), fact, "winner"))
    if result.winners and (problems := false_winners(ruleset, result.winners, players, scores)):
        raise RulesError(*problems)
    winners = Game(setting.deck, ruleset.rules, len(players)).winners(scores) if sets_decide else ()
    return Count(players, scores, winners, setting.total_sets if played_out else None, example.title)
