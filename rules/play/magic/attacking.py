"""The combat phase of a game: declarations, and applying the damage that `combat` works out."""

from collections.abc import Sequence
from dataclasses import replace

from rules.play.board import SEATS, Seat
from rules.play.magic.actions import AssignDamage, DeclareAttackers, DeclareBlockers
from rules.play.magic.combat import Attack, Combat, check_attacker, check_block
from rules.play.magic.effects import deal_damage
from rules.play.magic.faces import Kind, Trigger
from rules.play.magic.keywords import Keyword
from rules.play.magic.state import Card, Decision, Game, Step
from rules.play.magic.state_based import give_priority
from rules.play.magic.zones import trigger
from rules.play.refusals import IllegalActionError, Reason


def current_combat(game: Game) -> Combat:
    declared = [card for attack in game.attacks for card in (attack.attacker, *attack.blockers)]
    fighters = {c: game.fighter(game.card(c)) for c in declared if c not in game.left_combat}
    targets = frozenset(attack.target for attack in game.attacks) - game.left_combat
    return Combat(game.attacks, fighters, targets)


def declare_attackers(game: Game, action: DeclareAttackers) -> Game:
    defender = action.player.other
    attackable = game.permanents(Kind.PLANESWALKER, Kind.BATTLE, owner=defender)
    cards = _own_creatures(game, action.player, action.attacks, "CR 508.1a")
    for card, (_, target) in zip(cards, action.attacks, strict=True):
        fighter = game.fighter(card)
        check_attacker(fighter)
        if card.tapped:
            raise IllegalActionError(Reason.TAPPED_ATTACKER, "CR 508.1a", card.id)
        if card.summoning_sick and not fighter.has(Keyword.HASTE):
            raise IllegalActionError(Reason.SUMMONING_SICK, "CR 302.6", card.id)
        if target not in (defender, *(permanent.id for permanent in attackable)):
            raise IllegalActionError(Reason.BAD_DEFENDER, "CR 506.3", card.id, target)
    tapping = [card.id for card in cards if not game.fighter(card).has(Keyword.VIGILANCE)]
    game = replace(game, attacks=tuple(Attack(*pair) for pair in action.attacks))
    return give_priority(game.with_changed(tapping, tapped=True), game.active)


def declare_blockers(game: Game, action: DeclareBlockers) -> Game:
    fighters = current_combat(game).fighters
    blockers: dict[str, list[Card]] = {attacker: [] for attacker in fighters}
    cards = _own_creatures(game, action.player, action.blocks, "CR 509.1a")
    for card, (_, attacker) in zip(cards, action.blocks, strict=True):
        if card.tapped:
            raise IllegalActionError(Reason.TAPPED_BLOCKER, "CR 509.1a", card.id)
        if attacker not in blockers:
            raise IllegalActionError(Reason.NOT_ATTACKING, "CR 509.1a", card.id, attacker)
        blockers[attacker].append(card)
    for attacker, group in blockers.items():
        check_block(fighters[attacker], [game.fighter(card) for card in group])
    attacks = tuple(
        replace(attack, blockers=tuple(card.id for card in blockers.get(attack.attacker, ())))
        for attack in game.attacks
    )
    # A creature that left the battlefield and came back before blocks may block all the same.
    left_combat = game.left_combat - {card.id for card in cards}
    return give_priority(replace(game, attacks=attacks, left_combat=left_combat), game.active)


def begin_damage(game: Game) -> Game:
    """Deal the step's damage, unless the attacker first has a choice to make."""
    combat = current_combat(game)
    if game.step is Step.FIRST_STRIKE_DAMAGE:
        game = replace(game, struck_first=combat.first_strikers())
    if combat.offers_a_choice(strikers(game, combat)):
        return game.asking(game.active, Decision.DAMAGE)
    return assign_damage(game, AssignDamage(game.active))


def assign_damage(game: Game, action: AssignDamage) -> Game:
    combat = current_combat(game)
    for _, hit in combat.hits(strikers(game, combat), dict(action.shares)):
        if hit.dealt:
            game = deal_damage(game, hit)
            if hit.target in SEATS:
                game = trigger(game, Trigger.HITS_PLAYER, [game.card(hit.source.id)])
    return give_priority(game, game.active)


def strikers(game: Game, combat: Combat) -> frozenset[str]:
    if game.step is Step.FIRST_STRIKE_DAMAGE:
        return game.struck_first
    return combat.regular_strikers(game.struck_first)


def _own_creatures(
    game: Game, seat: Seat, pairs: Sequence[tuple[str, str]], rule: str
) -> list[Card]:
    creatures = {card.id: card for card in game.permanents(Kind.CREATURE, owner=seat)}
    chosen: list[Card] = []
    for card_id, _ in pairs:
        if card_id not in creatures:
            raise IllegalActionError(Reason.NOT_YOUR_CREATURE, rule, card_id)
        if creatures[card_id] in chosen:
            raise IllegalActionError(Reason.DECLARED_TWICE, rule, card_id)
        chosen.append(creatures[card_id])
    return chosen
