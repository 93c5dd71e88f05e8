"""One attack: its declaration, the block, then a battle or broken shields."""

from dataclasses import replace

from rules.play.board import Loss
from rules.play.duel_masters.actions import Block, BreakShields, DeclareAttack, UseTrigger
from rules.play.duel_masters.faces import Keyword
from rules.play.duel_masters.playing import put_into_effect
from rules.play.duel_masters.state import Attack, Card, Decision, Game, Zone
from rules.play.refusals import IllegalActionError, Reason


def declare(game: Game, action: DeclareAttack) -> Game:
    defender = action.player.other
    card = _own_creature(game, action, "DM 506")
    if Keyword.CANT_ATTACK in card.face.keywords:
        raise IllegalActionError(Reason.CANNOT_ATTACK, "DM 101.2", card.id)
    if card.tapped:
        raise IllegalActionError(Reason.TAPPED_ATTACKER, "DM 506", card.id)
    if card.summoning_sick and Keyword.SPEED_ATTACKER not in card.face.keywords:
        raise IllegalActionError(Reason.SUMMONING_SICK, "DM 301.5", card.id)
    if action.target != defender:
        target = game.find(action.target, Zone.BATTLE, defender)
        if not target or not target.tapped:
            raise IllegalActionError(Reason.UNTAPPED_TARGET, "DM 506", card.id, action.target)
    game = replace(game.with_changed([card.id], tapped=True), attack=Attack(card.id, action.target))
    return game.asking(defender, Decision.BLOCK)


def block(game: Game, action: Block) -> Game:
    """The game pauses on the block; the battle follows when the defender passes."""
    attack, card = _current(game), _own_creature(game, action, "DM 507")
    if attack.blocker:
        raise IllegalActionError(Reason.NOT_NOW, "DM 507")
    if Keyword.BLOCKER not in card.face.keywords:
        raise IllegalActionError(Reason.NOT_A_BLOCKER, "DM 507", card.id)
    if card.tapped:
        raise IllegalActionError(Reason.TAPPED_BLOCKER, "DM 507", card.id)
    game = game.with_changed([card.id], tapped=True)
    return replace(game, attack=replace(attack, blocker=card.id))


def strike(game: Game) -> Game:
    """Carries out the attack once the defender has blocked or declined to."""
    attack, defender = _current(game), game.active.other
    if (opposing := attack.blocker or attack.target) != defender:
        return finish(_battle(game, game.card(attack.attacker), game.card(opposing)))
    if game.zone(Zone.SHIELDS, defender):
        return game.asking(game.active, Decision.SHIELDS)
    return replace(game, losses=(Loss(defender, "DM 104.2"),))


def shields_due(game: Game) -> int:
    """Counts the shields that break. Breaks beyond the last shield do nothing."""
    breaks = game.card(_current(game).attacker).face.shields_broken
    return min(breaks, len(game.zone(Zone.SHIELDS, game.active.other)))


def break_shields(game: Game, action: BreakShields) -> Game:
    due = shields_due(game)
    shields = [c for c in game.zone(Zone.SHIELDS, action.player.other) if c.id in action.shields]
    if not len(shields) == len(action.shields) == due:
        raise IllegalActionError(Reason.SHIELD_COUNT, "DM 509.2", _current(game).attacker, "", due)
    for shield in shields:
        game = game.with_moved(shield.id, Zone.HAND)
    triggers = (card.id for card in shields if Keyword.SHIELD_TRIGGER in card.face.keywords)
    return _offer_triggers(replace(game, triggers=tuple(triggers)))


def use_trigger(game: Game, action: UseTrigger) -> Game:
    card = game.from_hand(action.player, action.card, "DM 112.3a")
    if card.id not in game.triggers:
        raise IllegalActionError(Reason.NO_SHIELD_TRIGGER, "DM 112.3a", card.id)
    game = put_into_effect(game, card, action.target)
    return _offer_triggers(replace(game, triggers=tuple(t for t in game.triggers if t != card.id)))


def finish(game: Game) -> Game:
    return replace(game, attack=None, triggers=()).asking(game.active, Decision.STEP)


def _offer_triggers(game: Game) -> Game:
    return game.asking(game.active.other, Decision.TRIGGER) if game.triggers else finish(game)


def _battle(game: Game, one: Card, other: Card) -> Game:
    """The creature with the lower power is destroyed, and a tie destroys both (DM 115.3)."""
    for card, rival in ((one, other), (other, one)):
        if card.face.power <= rival.face.power or Keyword.SLAYER in rival.face.keywords:
            game = game.with_moved(card.id, Zone.GRAVEYARD)
    return game


def _current(game: Game) -> Attack:
    if game.attack is None:
        raise IllegalActionError(Reason.NOT_NOW, "DM 505")
    return game.attack


def _own_creature(game: Game, action: DeclareAttack | Block, rule: str) -> Card:
    if card := game.find(action.card, Zone.BATTLE, action.player):
        return card
    raise IllegalActionError(Reason.NOT_YOUR_CREATURE, rule, action.card)
