"""Moving cards between zones, and the abilities that this triggers."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from rules.play.board import Seat
from rules.play.magic.faces import Kind, Trigger
from rules.play.magic.state import Card, Game, StackItem, Zone


def move(game: Game, card_id: str, zone: Zone) -> Game:
    """Moves the card, which becomes a new object with no memory of what it was (400.7)."""
    old = game.card(card_id)
    new = Card(id=old.id, owner=old.owner, face=old.face, zone=zone)
    game = _forget(game, old).with_placed(new)
    if zone is Zone.BATTLEFIELD:
        game = game.with_changed([card_id], summoning_sick=True, counters=new.face.counters)
        game = trigger(game, Trigger.ENTERS, [new])
        return add_lore_counter(game, card_id) if new.face.kind is Kind.SAGA else game
    if (old.zone, zone) == (Zone.BATTLEFIELD, Zone.GRAVEYARD):
        return trigger(game, Trigger.DIES, [old])
    return game


def move_all(game: Game, cards: Iterable[Card], zone: Zone) -> Game:
    for card in cards:
        game = move(game, card.id, zone)
    return game


def draw(game: Game, seat: Seat, count: int = 1) -> Game:
    cards = game.zone(Zone.LIBRARY, seat)[:count]
    if len(cards) < count:
        game = game.with_player(seat, drew_from_nothing=True)
    return move_all(game, cards, Zone.HAND)


def several_from_hand(game: Game, seat: Seat, card_ids: Sequence[str], rule: str) -> list[Card]:
    return [game.from_hand(seat, card_id, rule) for card_id in dict.fromkeys(card_ids)]


def trigger(game: Game, event: Trigger, sources: Iterable[Card], chapter: int = 0) -> Game:
    fired = (
        StackItem(card.id, card.owner, ability)
        for card in sources
        for ability in card.face.abilities
        if ability.trigger is event and ability.chapter == chapter
    )
    return replace(game, triggered=(*game.triggered, *fired))


def add_lore_counter(game: Game, saga_id: str) -> Game:
    saga = game.card(saga_id)
    game = game.with_changed([saga_id], counters=saga.counters + 1)
    return trigger(game, Trigger.CHAPTER, [saga], chapter=saga.counters + 1)


def _forget(game: Game, card: Card) -> Game:
    if card.zone in (Zone.LIBRARY, Zone.HAND):
        return game
    stack = tuple(
        replace(item, target=None) if item.target == card.id else item
        for item in game.stack
        if not (item.is_spell and item.source == card.id)
    )
    left_combat = game.left_combat | {card.id} if game.attacks else game.left_combat
    attached = [other.id for other in game.cards if other.attached_to == card.id]
    game = replace(game, stack=stack, left_combat=left_combat)
    return game.with_changed(attached, attached_to=None)
