"""How the computer plays Magic. It is given a player's view, never the game."""

from collections.abc import Sequence
from dataclasses import replace

from rules.play.board import Seat
from rules.play.budget import best_purchase
from rules.play.magic import actions, tactics
from rules.play.magic.engine import advance
from rules.play.magic.faces import Effect, Face, Kind
from rules.play.magic.keywords import Keyword
from rules.play.magic.notation import NOTATION
from rules.play.magic.state import Card, Decision, Game, Step, Zone
from rules.play.magic.turn import STEPS
from rules.play.refusals import Refusal
from rules.play.situation import Move, Pick, Situation

CARD_IN_HAND = 2.2


def best_move(situation: Situation[Game], moves: Sequence[Move]) -> Move:
    game, seat = situation.game, situation.game.actor
    match game.waiting:
        case Decision.MULLIGAN:
            lands = sum(card.face.kind is Kind.LAND for card in game.zone(Zone.HAND, seat))
            return moves[-1] if 2 <= lands <= 5 or game.player(seat).mulligans > 1 else moves[0]
        case Decision.BOTTOM | Decision.DISCARD:
            return _least_needed(situation, moves)
        case Decision.ATTACKERS | Decision.BLOCKERS:
            plan = _attacks(situation, moves) if seat is game.active else _blocks(game)
            picks = (move for move in moves[:-1] if plan.get(move.card) == move.target)
            return next(picks, moves[-1])
        case Decision.DAMAGE:
            return max(moves, key=lambda move: _outcome(game, move))
    if lands_to_play := [move for move in moves if isinstance(move, actions.PlayLand)]:
        return max(lands_to_play, key=lambda move: _need(game, game.card(move.card).face))
    return _best_spell(game, moves) or moves[-1]


def may_win(game: Game, seat: Seat) -> bool:
    """Returns false only if attackers and affordable spells cannot add up to the other player's
    life.
    """
    own = game.zone(Zone.BATTLEFIELD, seat)
    hand = [card.face for card in game.zone(Zone.HAND, seat)]
    if any(c.face.activated_abilities or Keyword.DOUBLE_STRIKE in c.face.keywords for c in own):
        return True
    mana = len(game.player(seat).mana_pool) + sum(bool(c.face.makes) and not c.tapped for c in own)
    mana += not game.land_played and any(face.makes for face in hand)
    by_mana = [0] * (mana + 1)
    for face in hand:
        cost, reach = _mana_value(face), _reach(game, face)
        for spent in range(mana, cost - 1, -1) if reach else ():
            by_mana[spent] = max(by_mana[spent], by_mana[spent - cost] + reach)
    waiting = sum(_reach(game, card.face) for card in game.zone(Zone.STACK))
    return by_mana[-1] + waiting + _combat_reach(game, seat) >= game.player(seat.other).life


def _reach(game: Game, face: Face) -> int:
    if ability := face.spell_ability:
        return ability.bonus.power + ability.amount * (ability.effect is Effect.DAMAGE)
    return face.power if Keyword.HASTE in face.keywords and not game.attacks else 0


def _combat_reach(game: Game, seat: Seat) -> int:
    is_dealt = STEPS.index(game.step) >= STEPS.index(Step.COMBAT_DAMAGE)
    if is_dealt and game.waiting is not Decision.DAMAGE:
        return 0
    army = {fighter.id: fighter for fighter in _army(game, seat)}
    if game.attacks or (game.step is Step.DECLARE_ATTACKERS and game.priority):
        attacks = [(army[a.attacker], a) for a in game.attacks if a.attacker in army]
        return sum(f.power for f, a in attacks if not a.blockers or f.has(Keyword.TRAMPLE))
    return sum(
        fighter.power
        for card, fighter in ((game.card(key), fighter) for key, fighter in army.items())
        if not card.tapped and (not card.summoning_sick or fighter.has(Keyword.HASTE))
    )


def winning_defender(game: Game, move: Move) -> str | None:
    """Returns a creature that can block this attacker, destroy it and survive."""
    if not isinstance(move, Pick) or game.waiting is not Decision.ATTACKERS:
        return None
    attacker = game.fighter(game.card(move.card))
    for rival in _army(game, move.player.other, untapped=True):
        wins = tactics.kills(rival, attacker) and not tactics.kills(attacker, rival)
        if wins and tactics.can_block(rival, attacker):
            return rival.id
    return None


def _army(game: Game, seat: Seat, untapped: bool = False) -> tactics.Army:
    creatures = game.permanents(Kind.CREATURE, owner=seat)
    return tuple(game.fighter(card) for card in creatures if not (untapped and card.tapped))


def _attacks(situation: Situation[Game], moves: Sequence[Move]) -> dict[str, str]:
    game, seat = situation.game, situation.game.actor
    able = {pick.card for pick in (*situation.picks, *moves[:-1])}
    own = _army(game, seat, untapped=True)
    plan = tactics.plan_attack(
        tuple(fighter for fighter in own if fighter.id in able),
        own,
        game.player(seat).life,
        _army(game, seat.other, untapped=True),
        _army(game, seat.other),
        game.player(seat.other).life,
    )
    return {fighter.id: seat.other for fighter in plan}


def _blocks(game: Game) -> dict[str, str]:
    attacking = {attack.attacker for attack in game.attacks} - game.left_combat
    attackers = tuple(fighter for fighter in _army(game, game.active) if fighter.id in attacking)
    blockers = _army(game, game.actor, untapped=True)
    return tactics.plan_blocks(attackers, blockers, game.player(game.actor).life)[0]


def _mana_value(face: Face) -> int:
    return sum(int(symbol) if symbol.isdigit() else 1 for symbol in face.cost)


def _need(game: Game, land: Face) -> float:
    """Returns how much the hand wants this land's colour."""
    have = sum(c.face.makes is land.makes for c in game.permanents(Kind.LAND, owner=game.actor))
    hand = [card.face for card in game.zone(Zone.HAND, game.actor)]
    short = (face for face in hand if face.cost.count(str(land.makes)) > have)
    return sum(1 / _mana_value(face) for face in short) - have / 100


def _least_needed(situation: Situation[Game], moves: Sequence[Move]) -> Move:
    game = situation.game
    cards: list[tuple[Move, Card]] = [(move, game.card(move.card)) for move in moves]
    lands = [move for move, card in cards if card.face.kind is Kind.LAND]
    if len(lands) + len(game.permanents(Kind.LAND, owner=game.actor)) > 3 and lands:
        return lands[-1]
    return max(cards, key=lambda pair: _mana_value(pair[1].face))[0]


def _best_spell(game: Game, moves: Sequence[Move]) -> Move | None:
    # Cards that stay in a library change no outcome, and make every trial slower.
    spare = {card.id for seat in Seat for card in game.zone(Zone.LIBRARY, seat)[4:]}
    game = replace(game, cards=tuple(card for card in game.cards if card.id not in spare))
    casts = [move for move in moves if isinstance(move, actions.Cast) and _suits_target(game, move)]
    if not casts:
        return None
    waiting = _outcome(game, moves[-1])
    offers = [(m, _mana_value(game.card(m.card).face), _outcome(game, m) - waiting) for m in casts]
    lands = sum(not land.tapped for land in game.permanents(Kind.LAND, owner=game.actor))
    return best_purchase(offers, lands + len(game.player(game.actor).mana_pool))


def _suits_target(game: Game, cast: actions.Cast) -> bool:
    """A boost suits one's own creature, in a fight or in response.

    Any other spell is aimed at the opponent.
    """
    ability = game.card(cast.card).face.spell_ability
    if not ability or not cast.target:
        return True
    owner = cast.target if isinstance(cast.target, Seat) else game.card(cast.target).owner
    if ability.effect is Effect.BOOST:
        return owner is cast.player and (bool(game.stack) or game.step is Step.DECLARE_BLOCKERS)
    return owner is not cast.player


def _outcome(game: Game, move: Move) -> float:
    """Returns how the mover stands once the stack, and a fight with its blocks declared,
    are over.
    """
    fighting = (Step.DECLARE_BLOCKERS, Step.FIRST_STRIKE_DAMAGE)
    seat = move.player
    while not isinstance(result := advance(game, move), Refusal):
        game = result
        if not (game.stack or game.step in fighting or game.waiting is Decision.DAMAGE):
            break
        move = NOTATION.idle(game)
    return _standing(game, seat) - _standing(game, seat.other)


def _standing(game: Game, seat: Seat) -> float:
    faces = [card.face for card in game.permanents(Kind.CREATURE, owner=seat)]
    return (
        tactics.life_worth(game.player(seat).life)
        + sum(tactics.worth(face.power, face.toughness, face.keywords) for face in faces)
        + CARD_IN_HAND * len(game.zone(Zone.HAND, seat))
        + tactics.DEFEAT * any(loss.player is seat for loss in game.losses)
    )
