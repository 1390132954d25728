"""Plays an example through the engine, and holds each of its claims against what happens."""

from dataclasses import replace

from rulegen.engine import Ask, Card, Game, Position
from rulegen.problems import Problem, RulesError
from rulegen.ruleset import Ruleset
from rulegen.ruleset.cards import CardName
from rulegen.ruleset.examples.model import JOKER_NAME, Claims, Example, Step
from rulegen.verification.claims import ClaimChecker
from rulegen.verification.opening import cards_named, family_number, impossible, opening_position, seats_by_age, spelled
from rulegen.verification.records import Move, Replay, final_count, play


def replay(ruleset: Ruleset, example: Example) -> Replay:
    """Raises `RulesError` at the first step that goes wrong, since later ones would only repeat its fault."""
    players = tuple(example.hands)
    opening, unnamed = opening_position(ruleset, example)
    game = Game(ruleset.setup.deck, ruleset.rules, len(players))
    checker = ClaimChecker(ruleset, players)
    position, opening_events = game.start(opening)
    moves: list[Move] = []
    for step in example.steps:
        move = play(game, position, _ask(ruleset, players, step))
        _refuse(checker.false_about_ask(step, move, moves[-1] if moves else None))
        if unseen := move.draws[max(0, len(position.stock) - unnamed) :]:
            raise impossible("draws_unnamed", step.place, card=spelled(ruleset.deck, unseen)[0])
        _refuse(checker.false_claims(step.claims, move))
        if step.what_if:
            other = play(game, _with_other_top(ruleset, step.what_if, move), move.ask)
            _refuse(checker.false_claims(step.what_if, other))
            move = replace(move, what_if=other)
        moves.append(move)
        position = move.after
    final = final_count(game, players, position, seats_by_age(example, players))
    _refuse(checker.false_results(example.result, position, final))
    return Replay(players, opening, opening_events, tuple(moves), final, example.title)


def _refuse(problems: list[Problem]) -> None:
    if problems:
        raise RulesError(*problems)


def _ask(ruleset: Ruleset, players: tuple[str, ...], step: Step) -> Ask:
    target = players.index(step.target)
    if step.wanted == JOKER_NAME:
        raise impossible("asks_for_joker", step.place)
    if isinstance(step.wanted, CardName):
        card = cards_named(ruleset.deck, step.wanted, step.place)[0]
        return Ask(target, ruleset.setup.deck.family_of(card), card)
    return Ask(target, family_number(ruleset.deck, step.wanted, step.place))


def _with_other_top(ruleset: Ruleset, what_if: Claims, real: Move) -> Position:
    """The position before a draw, had the cards that `what_if` names changed places with the top ones."""
    assert what_if.draws is not None, "the reader refuses a what_if without draws"
    deck, place = ruleset.deck, what_if.draws.place
    if not real.draws:
        raise impossible("what_if_without_draw", place)
    stock = list(real.before.stock)
    top: list[Card] = []
    for name in what_if.draws.value:
        card = next((card for card in cards_named(deck, name, place) if stock.count(card) > top.count(card)), None)
        if card is None:
            raise impossible("what_if_not_in_stock", place, card=deck.spelled(name))
        top.append(card)
    if sorted(spelled(deck, top)) == sorted(spelled(deck, real.draws)):
        raise impossible("what_if_same", place)
    # A list has no order, and drawing until a match stops at the match: so that one goes last.
    top.sort(key=lambda card: deck.shape.family_of(card) == real.ask.family and real.ask.card in (None, card))
    for at, card in enumerate(top):
        was = stock.index(card, at)
        stock[at], stock[was] = card, stock[at]
    return real.before._replace(stock=tuple(stock))
