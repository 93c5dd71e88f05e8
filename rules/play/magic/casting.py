"""What a player with priority can do: play a land, cast a spell, activate an ability."""

from dataclasses import replace

from rules.play.board import Seat
from rules.play.magic.actions import Activate, Cast, PlayLand
from rules.play.magic.faces import Effect, Kind
from rules.play.magic.keywords import Keyword
from rules.play.magic.mana import pay
from rules.play.magic.state import Card, Game, StackItem, Step, Zone
from rules.play.magic.state_based import give_priority
from rules.play.magic.targets import check_target
from rules.play.magic.zones import move
from rules.play.refusals import IllegalActionError, Reason


def play_land(game: Game, action: PlayLand) -> Game:
    card = game.from_hand(action.player, action.card, "CR 305.1")
    if card.face.kind is not Kind.LAND:
        raise IllegalActionError(Reason.NOT_A_LAND, "CR 305.1", card.id)
    if game.stack or not _is_own_main_phase(game, action.player):
        raise IllegalActionError(Reason.LAND_TIMING, "CR 305.1", card.id)
    if game.land_played:
        raise IllegalActionError(Reason.SECOND_LAND, "CR 305.2", card.id)
    game = replace(move(game, card.id, Zone.BATTLEFIELD), land_played=True)
    return give_priority(game, action.player)


def cast(game: Game, action: Cast) -> Game:
    card = game.from_hand(action.player, action.card, "CR 601.3")
    face = card.face
    if face.kind is Kind.LAND:
        raise IllegalActionError(Reason.LAND_IS_NOT_CAST, "CR 305.1", card.id)
    if face.kind is not Kind.INSTANT and Keyword.FLASH not in face.keywords:
        rule = {Kind.SORCERY: "CR 307.1", Kind.CREATURE: "CR 302.1"}.get(face.kind, "CR 117.1a")
        _check_sorcery_timing(game, card, rule)
    spell = StackItem(card.id, action.player, face.spell_ability, action.target, is_spell=True)
    check_target(game, spell)
    game = pay(game, action.player, face.cost, card)
    return _put_on_stack(move(game, card.id, Zone.STACK), spell)


def activate(game: Game, action: Activate) -> Game:
    card = game.find(action.card, Zone.BATTLEFIELD, action.player)
    if not card or action.index not in range(len(card.face.activated_abilities)):
        raise IllegalActionError(Reason.NO_SUCH_ABILITY, "CR 602.2", action.card)
    ability = card.face.activated_abilities[action.index]
    if ability.effect is Effect.ATTACH:
        _check_sorcery_timing(game, card, "CR 702.6a")
    item = StackItem(card.id, action.player, ability, action.target)
    check_target(game, item)
    if ability.loyalty is not None:
        game = _pay_loyalty(game, card, ability.loyalty)
    return _put_on_stack(pay(game, action.player, ability.cost or "", card), item)


def _pay_loyalty(game: Game, card: Card, change: int) -> Game:
    _check_sorcery_timing(game, card, "CR 606.3")
    if card.loyalty_used:
        raise IllegalActionError(Reason.LOYALTY_USED, "CR 606.3", card.id)
    if card.counters + change < 0:
        raise IllegalActionError(Reason.NOT_ENOUGH_LOYALTY, "CR 606.6", card.id, number=-change)
    return game.with_changed([card.id], counters=card.counters + change, loyalty_used=True)


def _is_own_main_phase(game: Game, seat: Seat) -> bool:
    return seat is game.active and game.step in (Step.PRECOMBAT_MAIN, Step.POSTCOMBAT_MAIN)


def _check_sorcery_timing(game: Game, card: Card, rule: str) -> None:
    if not _is_own_main_phase(game, card.owner):
        raise IllegalActionError(Reason.NOT_YOUR_MAIN_PHASE, rule, card.id)
    if game.stack:
        raise IllegalActionError(Reason.STACK_NOT_EMPTY, rule, card.id)


def _put_on_stack(game: Game, item: StackItem) -> Game:
    """Puts the item on the stack. The player who acted gets priority again (117.3c)."""
    return give_priority(replace(game, stack=(*game.stack, item)), item.controller)
