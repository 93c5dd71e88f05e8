"""The legal moves that are worth offering to a player."""

from collections.abc import Iterator
from itertools import chain, product

from rules.play.magic import actions
from rules.play.magic.attacking import current_combat, strikers
from rules.play.magic.faces import Kind
from rules.play.magic.legal import cards_due, defenders, is_legal, plays
from rules.play.magic.state import Card, Decision, Game, StackItem, Step, Zone
from rules.play.magic.targets import check_target
from rules.play.refusals import IllegalActionError
from rules.play.situation import Move, Pick, Situation

MAIN_PHASES = (Step.PRECOMBAT_MAIN, Step.POSTCOMBAT_MAIN)


def choices(situation: Situation[Game]) -> list[Move]:
    """Lists the moves on offer, with the one that does least last."""
    game, seat = situation.game, situation.game.actor
    match game.waiting:
        case Decision.MULLIGAN:
            again = actions.Mulligan(seat)
            return [again, actions.Keep(seat)] if is_legal(game, again) else [actions.Keep(seat)]
        case Decision.BOTTOM | Decision.DISCARD:
            return _giving_up(situation)
        case Decision.ATTACKERS | Decision.BLOCKERS:
            return _declaring(situation)
        case Decision.DAMAGE:
            ways = product(*_divisions(game))
            return [actions.AssignDamage(seat, tuple(chain(*way))) for way in ways]
        case Decision.PRIORITY if _is_a_stop(game):
            able = (c for c in game.zone(Zone.BATTLEFIELD, seat) if c.face.abilities)
            cards = (*game.zone(Zone.HAND, seat), *able)
            return [*(move for card in cards for move in _uses(game, card)), actions.Pass(seat)]
    return [actions.Pass(seat)]


def manual_choices(situation: Situation[Game]) -> list[Move]:
    game = situation.game
    lands = game.permanents(Kind.LAND, owner=game.actor) if game.priority else ()
    return [actions.TapForMana(game.actor, land.id) for land in lands if not land.tapped]


def natural_move(game: Game, card: Card) -> Move:
    """Returns what a player who reaches for this card of theirs most likely wants to do."""
    seat = card.owner
    if card.zone == Zone.HAND or card.face.kind is not Kind.CREATURE:
        return next(plays(game, card), actions.Cast(seat, card.id))
    if seat is game.active:
        return actions.DeclareAttackers(seat, ((card.id, seat.other),))
    return actions.DeclareBlockers(seat, tuple((card.id, a.attacker) for a in game.attacks[:1]))


def _uses(game: Game, card: Card) -> Iterator[Move]:
    """Once a spell can be cast at one target, only the other targets are in question."""
    can_cast = False
    for move in plays(game, card):
        if isinstance(move, actions.Cast):
            try:
                check_target(
                    game, StackItem(card.id, card.owner, card.face.spell_ability, move.target)
                )
            except IllegalActionError:
                continue
            if not (can_cast := can_cast or is_legal(game, move)):
                return
            yield move
        elif is_legal(game, move):
            yield move


def _is_a_stop(game: Game) -> bool:
    """Priority passes by itself, except at the moments at which an instant usually matters."""
    if game.stack:
        return game.stack[-1].controller is not game.actor and game.stack[-1].is_spell
    if game.step is Step.DECLARE_BLOCKERS:
        return True
    if game.actor is game.active:
        return game.step in MAIN_PHASES
    return game.step is Step.END or (game.step is Step.DECLARE_ATTACKERS and bool(game.attacks))


def _giving_up(situation: Situation[Game]) -> list[Move]:
    game, picked = situation.game, tuple(pick.card for pick in situation.picks)
    if len(picked) < cards_due(game):
        hand = game.zone(Zone.HAND, game.actor)
        return [Pick(game.actor, card.id) for card in hand if card.id not in picked]
    kind = actions.PutOnBottom if game.waiting is Decision.BOTTOM else actions.Discard
    return [kind(game.actor, picked)]


def _declaring(situation: Situation[Game]) -> list[Move]:
    """Every pick leaves a legal declaration, so an attacker with menace cannot be blocked."""
    game, seat = situation.game, situation.game.actor
    pairs = tuple((pick.card, pick.target) for pick in situation.picks)
    attacking = game.waiting is Decision.ATTACKERS
    kind = actions.DeclareAttackers if attacking else actions.DeclareBlockers
    targets = defenders(game) if attacking else [attack.attacker for attack in game.attacks]
    picks = [
        Pick(seat, card.id, target)
        for card in game.permanents(Kind.CREATURE, owner=seat)
        if card.id not in dict(pairs)
        for target in targets
        if is_legal(game, kind(seat, ((card.id, target),)))
    ]
    return [*picks, kind(seat, pairs)]


def _divisions(game: Game) -> Iterator[list[tuple[tuple[str, int], ...]]]:
    """Lists the divisions of damage on offer.

    Each gives lethal damage to one blocker after another, starting with any of them.
    """
    combat = current_combat(game)
    for attack in combat.left_to_default(strikers(game, combat), {}):
        attacker, blockers = combat.fighters[attack.attacker], combat.blockers_of(attack)
        if sum(blocker.lethal_damage_from(attacker) for blocker in blockers) <= attacker.power:
            continue
        ways = []
        for first in blockers:
            left, shares = attacker.power, {}
            for blocker in (first, *(other for other in blockers if other is not first)):
                shares[blocker.id] = min(left, blocker.lethal_damage_from(attacker))
                left -= shares[blocker.id]
            ways.append(tuple(sorted(shares.items())))
        yield list(dict.fromkeys(ways))
