"""What may be played in a position, and what a player may see of it."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

from rules.play.board import Seat
from rules.play.duel_masters import actions
from rules.play.duel_masters.actions import Action
from rules.play.duel_masters.attacking import shields_due
from rules.play.duel_masters.engine import advance
from rules.play.duel_masters.faces import Face
from rules.play.duel_masters.state import Card, Decision, Game, Step, Zone
from rules.play.refusals import Refusal

FACE_DOWN = Face(key="", cost=99, civilizations=())
"""Stands in for a hidden card. It can never be paid for."""


def legal_moves(game: Game) -> Iterator[Action]:
    """Returns every action that the engine accepts.

    Sets of cards come in the order of their zone.
    """
    for action in attempts(game):
        if is_legal(game, action):
            yield action
            if isinstance(action, actions.Play):
                paid = (replace(action, payment=mana) for mana in payments(game, action))
                yield from (play for play in paid if is_legal(game, play))


def is_legal(game: Game, action: Action) -> bool:
    return not isinstance(advance(game, action), Refusal)


def payments(game: Game, play: actions.Play) -> Iterator[tuple[str, ...]]:
    mana = [card.id for card in game.zone(Zone.MANA, play.player) if not card.tapped]
    return combinations(mana, game.card(play.card).face.cost)


def attempts(game: Game) -> Iterator[Action]:
    """Returns the actions that fit the moment, legal or not. Passing comes last."""
    seat = game.actor
    hand, own = game.zone(Zone.HAND, seat), game.zone(Zone.BATTLE, seat)
    match game.waiting, game.step:
        case Decision.BLOCK, _:
            yield from (actions.Block(seat, card.id) for card in own)
        case Decision.SHIELDS, _:
            shields = [card.id for card in game.zone(Zone.SHIELDS, seat.other)]
            for broken in combinations(shields, shields_due(game)):
                yield actions.BreakShields(seat, broken)
        case Decision.TRIGGER, _:
            for card in map(game.card, game.triggers):
                yield from (actions.UseTrigger(seat, card.id, t) for t in targets(game, card))
        case _, Step.CHARGE:
            yield from (actions.Charge(seat, card.id) for card in hand)
        case _, Step.MAIN:
            yield from (actions.Play(seat, c.id, t) for c in hand for t in targets(game, c))
        case _, Step.ATTACK:
            tapped = [card.id for card in game.zone(Zone.BATTLE, seat.other) if card.tapped]
            for card in own:
                yield from (actions.DeclareAttack(seat, card.id, t) for t in (seat.other, *tapped))
    yield actions.Pass(seat)


def targets(game: Game, card: Card) -> list[str | None]:
    if not card.face.effect and not card.face.evolves_from:
        return [None]
    owner = card.owner.other if card.face.effect else card.owner
    return [None, *(creature.id for creature in game.zone(Zone.BATTLE, owner))]


def view(game: Game, seat: Seat) -> Game:
    """Returns the game with the decks, all shields and the other player's hand face down."""

    def seen(card: Card) -> Card:
        secret = card.zone == Zone.HAND and card.owner is not seat
        if secret or card.zone in (Zone.DECK, Zone.SHIELDS):
            return Card(id=card.id, owner=card.owner, zone=card.zone, face=FACE_DOWN)
        return card

    triggers = game.triggers if game.actor is seat else ()
    return replace(game, cards=tuple(map(seen, game.cards)), triggers=triggers)
