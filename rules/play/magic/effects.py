"""Resolving the top of the stack, and the results of damage."""

from dataclasses import replace

from rules.play.board import SEATS, Loss, Seat
from rules.play.magic.combat import Hit, hit_on
from rules.play.magic.faces import Ability, Aim, Effect, Kind
from rules.play.magic.keywords import Keyword
from rules.play.magic.state import Card, Game, StackItem, Zone
from rules.play.magic.targets import check_target
from rules.play.magic.zones import draw, move, move_all
from rules.play.refusals import IllegalActionError

DESTINATIONS = {
    Effect.DESTROY: Zone.GRAVEYARD,
    Effect.COUNTER: Zone.GRAVEYARD,
    Effect.EXILE: Zone.EXILE,
    Effect.RETURN_TO_HAND: Zone.HAND,
}


def resolve_top(game: Game) -> Game:
    item = game.stack[-1]
    game = replace(game, stack=game.stack[:-1])
    resolves = _target_is_still_legal(game, item)
    if resolves and item.is_spell and game.card(item.source).face.is_permanent:
        game = move(game, item.source, Zone.BATTLEFIELD)
    if resolves and item.ability:
        game = _apply(game, item, item.ability)
    if item.is_spell and game.find(item.source, Zone.STACK):
        game = move(game, item.source, Zone.GRAVEYARD)
    return game


def deal_damage(game: Game, hit: Hit) -> Game:
    """Players lose life, planeswalkers and battles lose counters, and creatures have damage marked
    (120.3).
    """
    game = _change_life(game, game.card(hit.source.id).owner, hit.life_gained)
    if hit.target in SEATS:
        return _change_life(game, Seat(hit.target), -hit.dealt)
    card = game.card(hit.target)
    if card.face.kind is not Kind.CREATURE:
        return game.with_changed([card.id], counters=max(card.counters - hit.dealt, 0))
    marked = hit.marked_on(game.fighter(card))
    return game.with_changed([card.id], damage=marked.damage, deathtouched=marked.deathtouched)


def _target_is_still_legal(game: Game, item: StackItem) -> bool:
    try:
        check_target(game, item)
    except IllegalActionError:
        return False
    return True


def _apply(game: Game, item: StackItem, ability: Ability) -> Game:
    untargeted = item.controller.other if ability.aim is Aim.OPPONENT else item.controller
    subject, source = item.target or untargeted, game.card(item.source)
    if subject in SEATS:
        return _affect_player(game, ability, source, Seat(subject))
    return _affect_card(game, ability, source, game.card(subject))


def _affect_player(game: Game, ability: Ability, source: Card, seat: Seat) -> Game:
    player, amount = game.player(seat), ability.amount
    match ability.effect:
        case Effect.DAMAGE:
            return deal_damage(game, Hit(game.fighter(source), seat, amount))
        case Effect.DRAW:
            return draw(game, seat, amount)
        case Effect.MILL:
            return move_all(game, game.zone(Zone.LIBRARY, seat)[:amount], Zone.GRAVEYARD)
        case Effect.GAIN_LIFE:
            return _change_life(game, seat, amount)
        case Effect.POISON:
            return game.with_player(seat, poison=player.poison + amount)
        case Effect.EMBLEM:
            return game.with_player(seat, emblems=(*player.emblems, ability.bonus))
        case Effect.WIN:
            won = player.life >= amount
            return replace(game, losses=(Loss(seat.other, "CR 104.2b"),)) if won else game
    raise ValueError(f"{source.face.key}: {ability.effect} does not apply to a player")


def _affect_card(game: Game, ability: Ability, source: Card, card: Card) -> Game:
    fighter = game.fighter(card)
    match ability.effect:
        case Effect.DAMAGE:
            return deal_damage(game, hit_on(fighter, game.fighter(source), ability.amount))
        case Effect.BOOST:
            return game.with_changed([card.id], boosts=(*card.boosts, ability.bonus))
        case Effect.TAP:
            return game.with_changed([card.id], tapped=True)
        case Effect.ATTACH:
            in_play = source.zone == Zone.BATTLEFIELD
            return game.with_changed([source.id], attached_to=card.id) if in_play else game
        case Effect.DESTROY if fighter.has(Keyword.INDESTRUCTIBLE):
            return game
        case effect if effect in DESTINATIONS:
            return move(game, card.id, DESTINATIONS[effect])
    raise ValueError(f"{source.face.key}: {ability.effect} does not apply to a card")


def _change_life(game: Game, seat: Seat, change: int) -> Game:
    return game.with_player(seat, life=game.player(seat).life + change)
