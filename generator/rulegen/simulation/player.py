"""A player who forgets nothing. It is given its own hand and the table's memory, and so cannot see a hidden card."""

from collections.abc import Sequence
from random import Random

from rulegen.engine import Ask, Card, Game
from rulegen.simulation.memory import Memory


def choose_ask(game: Game, hand: frozenset[Card], targets: Sequence[int], memory: Memory, random: Random) -> Ask:
    """Ask for a family in the hand: where it is known to be, or else where it may be."""
    members = game.deck.members
    families = {card // members for card in hand}
    if game.rules.ask_for == "rank":
        return Ask(*_pick(families, targets, memory.families, memory.lacks, random))

    missing = {card for family in families for card in game.deck.family_cards[family]} - hand - memory.laid
    likely = memory.cards
    if all(missing.isdisjoint(likely[seat]) for seat in targets):
        # Next best to a card that was seen is one whose family the player has asked for.
        likely = [
            {card for card in missing - lacks if card // members in held}
            for held, lacks in zip(memory.families, memory.lacks, strict=True)
        ]
    target, card = _pick(missing, targets, likely, memory.lacks, random)
    return Ask(target, card // members, card)


def _pick(
    wanted: set[int], targets: Sequence[int], likely: Sequence[set[int]], lacks: Sequence[set[int]], random: Random
) -> tuple[int, int]:
    if best := [(seat, item) for seat in targets for item in sorted(wanted & likely[seat])]:
        return random.choice(best)
    seat = random.choice([seat for seat in targets if not wanted <= lacks[seat]] or targets)
    return seat, random.choice(sorted(wanted - lacks[seat] or wanted))
