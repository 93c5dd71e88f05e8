"""How the computer plays Duel Masters. It is given a player's view, never the game."""

from collections.abc import Sequence

from rules.play.board import Seat
from rules.play.budget import best_purchase
from rules.play.duel_masters import actions
from rules.play.duel_masters.faces import Effect, Face, Keyword
from rules.play.duel_masters.state import Card, Decision, Game, Step, Zone
from rules.play.situation import Move, Situation

ENOUGH_MANA = 6


def best_move(situation: Situation[Game], moves: Sequence[Move]) -> Move:
    game, (*acting, wait) = situation.game, moves
    if game.step is Step.CHARGE:
        return _charge(game, acting) or wait
    if game.step is Step.MAIN:
        offers = [(m, game.card(m.card).face.cost, _play_gain(game, m)) for m in acting]
        mana = sum(not card.tapped for card in game.zone(Zone.MANA, game.actor))
        return best_purchase(offers, mana) or wait
    gain = {Decision.TRIGGER: _play_gain, Decision.BLOCK: _block_gain}.get(
        game.waiting, _attack_gain
    )
    best = max(acting, key=lambda move: gain(game, move), default=None)
    return best if best and gain(game, best) > 0 else wait


def may_win(game: Game, seat: Seat) -> bool:
    """Returns false only if there are too few attackers, in play and in hand, to get past the
    shields.
    """
    hasty = [
        card
        for card in game.zone(Zone.HAND, seat)
        if card.face.evolves_from or Keyword.SPEED_ATTACKER in card.face.keywords
    ]
    force = _ready(game, seat) + (hasty if game.step is not Step.ATTACK else [])
    return bool(game.attack) or _gets_through(force, 0, len(game.zone(Zone.SHIELDS, seat.other)))


def winning_defender(game: Game, move: Move) -> str | None:
    """Returns a creature that can meet this attack, destroy the attacker and survive."""
    if not isinstance(move, actions.DeclareAttack):
        return None
    attacker = game.card(move.card).face
    rivals = _blockers(game, move.player.other)
    if target := game.find(move.target, Zone.BATTLE):
        rivals.insert(0, target)
    return next(
        (c.id for c in rivals if _beats(c.face, attacker) and not _beats(attacker, c.face)), None
    )


def _worth(face: Face) -> float:
    return 2 + face.power / 1500 + face.shields_broken - (Keyword.CANT_ATTACK in face.keywords)


def _beats(one: Face, other: Face) -> bool:
    return one.power >= other.power or Keyword.SLAYER in one.keywords


def _trade(own: Face, other: Face) -> float:
    return _beats(own, other) * _worth(other) - _beats(other, own) * _worth(own)


def _blockers(game: Game, seat: Seat) -> list[Card]:
    creatures = game.zone(Zone.BATTLE, seat)
    return [c for c in creatures if Keyword.BLOCKER in c.face.keywords and not c.tapped]


def _attackers(game: Game, seat: Seat) -> list[Card]:
    return [c for c in game.zone(Zone.BATTLE, seat) if Keyword.CANT_ATTACK not in c.face.keywords]


def _ready(game: Game, seat: Seat) -> list[Card]:
    return [
        card
        for card in _attackers(game, seat)
        if not card.tapped
        and (not card.summoning_sick or Keyword.SPEED_ATTACKER in card.face.keywords)
    ]


def _gets_through(attackers: Sequence[Card], blockers: int, shields: int) -> bool:
    """Tells whether one attack is left once the best are blocked and the shields are gone."""
    breaks = sorted((card.face.shields_broken for card in attackers), reverse=True)[blockers:]
    return bool(breaks) and sum(breaks[:-1]) >= shields


def _is_lethal(game: Game, seat: Seat, attackers: Sequence[Card], fewer_blockers: int = 0) -> bool:
    blockers = len(_blockers(game, seat.other)) - fewer_blockers
    return _gets_through(attackers, blockers, len(game.zone(Zone.SHIELDS, seat.other)))


def _charge(game: Game, moves: Sequence[Move]) -> Move | None:
    mana, hand = game.zone(Zone.MANA, game.actor), game.zone(Zone.HAND, game.actor)
    colors = {color for card in mana for color in card.face.civilizations}

    def prospects(move: Move | None) -> float:
        """Rates what the hand can then do this turn, and what is kept for later."""
        added = game.card(move.card).face.civilizations if move else ()
        size, have = len(mana) + bool(move), colors.union(added)
        kept = [card for card in hand if not move or card.id != move.card]
        usable = [card for card in kept if have.issuperset(card.face.civilizations)]
        now = 0.0
        for budget in range(size + 1):  # The best one or two cards that the mana pays for.
            first = max(usable, key=lambda c: (c.face.cost <= budget) * rough(c), default=None)
            if first and first.face.cost <= budget:
                rest = (rough(c) for c in usable if c is not first and c.face.cost <= size - budget)
                now = max(now, rough(first) + max(rest, default=0))
        later = sum(rough(card) / (2 + max(card.face.cost - size, 0)) for card in kept)
        return now + later / 2 + len(have) + 3 * min(size, 4) + 1.5 * min(size, ENOUGH_MANA)

    def rough(card: Card) -> float:
        return worths[card.id]

    worths = {card.id: _rough_worth(game, card) for card in hand}
    return max([None, *moves], key=prospects)


def _rough_worth(game: Game, card: Card) -> float:
    face = card.face
    if face.effect:
        rivals = game.zone(Zone.BATTLE, card.owner.other)
        gains = (_play_gain(game, actions.Play(card.owner, card.id, c.id)) for c in rivals)
        return max(gains, default=1)
    races = {creature.face.race for creature in game.zone(Zone.BATTLE, card.owner)}
    return _worth(face) if not face.evolves_from or face.evolves_from in races else 1


def _play_gain(game: Game, move: Move) -> float:
    face, seat = game.card(move.card).face, move.player
    target = game.find(move.target, Zone.BATTLE)
    if face.effect is Effect.DRAW:
        return 3 if len(game.zone(Zone.DECK, seat)) > face.amount + 5 else -1
    if not face.effect:
        return _worth(face) - (_worth(target.face) - 1 if target else 0)
    if not target:
        return -1
    ready = _ready(game, game.active)
    if seat is not game.active:
        urgency = 3 * (target in ready)
    else:
        urgency = 20 * (target in _blockers(game, seat.other) and _is_lethal(game, seat, ready, 1))
    if face.effect is Effect.DESTROY:
        return urgency + _worth(target.face)
    if face.effect is Effect.RETURN_TO_HAND:
        return urgency + target.face.cost - 2.5 * (seat is game.active)
    if seat is not game.active or target.tapped:
        return urgency
    return urgency + max((_trade(card.face, target.face) for card in ready), default=0) - 1


def _block_gain(game: Game, move: Move) -> float:
    assert game.attack
    attacker, blocker = game.card(game.attack.attacker), game.card(move.card)
    gain = _trade(blocker.face, attacker.face)
    if target := game.find(game.attack.target, Zone.BATTLE):
        return gain - _trade(target.face, attacker.face)
    shields = len(game.zone(Zone.SHIELDS, move.player))
    return gain + (50 if _gets_through([attacker, *_ready(game, game.active)], 0, shields) else 1)


def _attack_gain(game: Game, move: Move) -> float:
    seat, face = move.player, game.card(move.card).face
    target = game.find(move.target, Zone.BATTLE)
    if _is_lethal(game, seat, _ready(game, seat)):
        return -1 if target else 100 + face.shields_broken
    threats = [card for card in _attackers(game, seat.other) if card != target]
    in_danger = _is_lethal(game, seat.other, _attackers(game, seat.other))
    if target:
        gain = _trade(face, target.face) + (6 * in_danger + 0.5) * _beats(face, target.face)
    else:
        gain = 1.6 * face.shields_broken
    gain = min([gain, *(_trade(face, card.face) + 0.2 for card in _blockers(game, seat.other))])
    # A tapped creature can be attacked in turn, and cannot block.
    risk = min([0, *(_trade(face, card.face) for card in threats)])
    return gain + 0.6 * risk - 5 * (in_danger and Keyword.BLOCKER in face.keywords)
