"""A player who forgets nothing. It is given its own hand and the table's memory, and so cannot see a hidden card."""

from collections.abc import Sequence, Set
from random import Random

from rulegen.engine import Ask, Card, Game
from rulegen.simulation.memory import Memory

_NO_CARDS: frozenset[Card] = frozenset()


def choose_ask(game: Game, hand: frozenset[Card], targets: Sequence[int], memory: Memory, random: Random) -> Ask:
    """Ask for a family in the hand: where it is known to be, or else where it may be."""
    members = game.deck.members
    families = {card // members for card in hand}
    if game.rules.ask_for == "rank":
        return Ask(*_pick(families, targets, memory.families, memory.lacks, random))

    missing = _cards_of(game, families) - hand - memory.out_of_play
    likely: Sequence[Set[Card]] = memory.cards
    if all(missing.isdisjoint(likely[seat]) for seat in targets):
        # Next best to a card that was seen is one whose family the player has asked for.
        hints = zip(memory.families, memory.lacks, strict=True)
        likely = [_cards_of(game, held & families) - lacks for held, lacks in hints]
    target, card = _pick(missing, targets, likely, memory.lacks, random)
    return Ask(target, card // members, card)


def _cards_of(game: Game, families: set[int]) -> frozenset[Card]:
    return _NO_CARDS.union(*map(game.deck.family_cards.__getitem__, families))


def _pick(
    wanted: Set[int], targets: Sequence[int], likely: Sequence[Set[int]], lacks: Sequence[Set[int]], random: Random
) -> tuple[int, int]:
    if best := [seat for seat in targets if not wanted.isdisjoint(likely[seat])]:
        seat = random.choice(best)
        return seat, random.choice(sorted(wanted & likely[seat]))
    seat = random.choice([seat for seat in targets if not wanted <= lacks[seat]] or targets)
    return seat, random.choice(sorted(wanted - lacks[seat] or wanted))
