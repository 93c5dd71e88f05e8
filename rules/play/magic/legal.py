"""What may be played in a position, and what a player may see of it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain, combinations, product

from rules.play.board import Seat
from rules.play.magic import actions
from rules.play.magic.actions import Action
from rules.play.magic.attacking import current_combat, strikers
from rules.play.magic.engine import advance
from rules.play.magic.faces import Ability, Face, Kind
from rules.play.magic.state import Card, Decision, Game, Zone
from rules.play.magic.targets import candidates
from rules.play.magic.turn import excess_cards
from rules.play.refusals import Refusal

FACE_DOWN = Face(key="", kind=Kind.SORCERY, cost="9" + "WUBRG" * 9)
"""Stands in for a hidden card. It can never be paid for."""


def legal_moves(game: Game) -> Iterator[Action]:
    """Returns every action that the engine accepts, lazily: a big combat has millions.

    Sets of cards come in the order of their zone, and a division of damage names all of an
    attacker's blockers or none.
    """
    conceding = map(actions.Concede, Seat)
    return (action for action in chain(_attempts(game), conceding) if is_legal(game, action))


def is_legal(game: Game, action: Action) -> bool:
    return not isinstance(advance(game, action), Refusal)


def plays(game: Game, card: Card) -> Iterator[Action]:
    """Returns the ways to play a card from the hand or to activate a permanent, legal or not."""
    seat, face = card.owner, card.face
    if card.zone == Zone.BATTLEFIELD:
        for index, ability in enumerate(face.activated_abilities):
            yield from (
                actions.Activate(seat, card.id, index, t) for t in _aims(game, seat, ability)
            )
    elif face.kind is Kind.LAND:
        yield actions.PlayLand(seat, card.id)
    else:
        yield from (actions.Cast(seat, card.id, t) for t in _aims(game, seat, face.spell_ability))


def defenders(game: Game) -> list[str]:
    other = game.active.other
    return [other, *(c.id for c in game.permanents(Kind.PLANESWALKER, Kind.BATTLE, owner=other))]


def cards_due(game: Game) -> int:
    """Returns how many cards must be discarded, or go to the bottom."""
    bottoming = game.waiting is Decision.BOTTOM
    return game.player(game.actor).mulligans if bottoming else excess_cards(game)


def view(game: Game, seat: Seat) -> Game:
    """Returns the game with the libraries and the other player's hand face down, and without its
    seed.
    """

    def seen(card: Card) -> Card:
        if card.zone == Zone.LIBRARY or (card.zone == Zone.HAND and card.owner is not seat):
            return _face_down(card.id, card.owner, card.zone)
        return card

    return replace(game, cards=tuple(map(seen, game.cards)), seed=0)


@lru_cache(maxsize=1024)
def _face_down(card_id: str, owner: Seat, zone: str) -> Card:
    return Card(id=card_id, owner=owner, zone=zone, face=FACE_DOWN)


def _aims(game: Game, seat: Seat, ability: Ability | None) -> Sequence[str | None]:
    return candidates(game, ability.aim, seat) if ability and ability.is_targeted else [None]


def _attempts(game: Game) -> Iterator[Action]:
    seat = game.actor
    hand, own = game.zone(Zone.HAND, seat), game.zone(Zone.BATTLEFIELD, seat)
    match game.waiting:
        case Decision.MULLIGAN:
            yield from (actions.Keep(seat), actions.Mulligan(seat))
        case Decision.BOTTOM | Decision.DISCARD:
            kind = actions.PutOnBottom if game.waiting is Decision.BOTTOM else actions.Discard
            for cards in combinations((card.id for card in hand), cards_due(game)):
                yield kind(seat, cards)
        case Decision.ATTACKERS:
            yield from (actions.DeclareAttackers(seat, p) for p in _pairs(game, defenders(game)))
        case Decision.BLOCKERS:
            attackers = [attack.attacker for attack in game.attacks]
            yield from (actions.DeclareBlockers(seat, p) for p in _pairs(game, attackers))
        case Decision.DAMAGE:
            yield from (actions.AssignDamage(seat, shares) for shares in _divisions(game))
        case _:
            yield from (action for card in (*hand, *own) for action in plays(game, card))
            yield from (actions.TapForMana(seat, card.id) for card in own)
            yield actions.Pass(seat)


def _pairs(game: Game, targets: Sequence[str]) -> Iterator[tuple[tuple[str, str], ...]]:
    creatures = [c.id for c in game.permanents(Kind.CREATURE, owner=game.actor) if not c.tapped]
    for chosen in product(["", *targets], repeat=len(creatures)):
        yield tuple(pair for pair in zip(creatures, chosen, strict=True) if pair[1])


def _divisions(game: Game) -> Iterator[tuple[tuple[str, int], ...]]:
    combat, ways = current_combat(game), []
    for attack in game.attacks:
        blockers = [blocker.id for blocker in combat.blockers_of(attack)]
        if blockers and attack.attacker in strikers(game, combat):
            power = combat.fighters[attack.attacker].power
            splits = product(range(power + 1), repeat=len(blockers))
            shares = (tuple(zip(blockers, s, strict=True)) for s in splits if sum(s) <= power)
            ways.append([(), *shares])
    return (tuple(chain(*way)) for way in product(*ways))
