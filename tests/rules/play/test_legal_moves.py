"""Positions come from seeded random play with the teaching decks."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest

from rules.play import coach, computer, snapshot
from rules.play.board import Seat
from rules.play.computer import Level
from rules.play.duel_masters import actions as duel
from rules.play.engines import after, choices, manual_choices, parts_of
from rules.play.magic import actions as magic
from rules.play.refusals import Refusal
from rules.play.situation import Pick, move_id
from rules.tutorials.practice.dealing import deal

DECKS = {
    "duel-masters": [("wildfire", "skyguard"), ("skyguard", "nightfall"), ("skyguard", "skyguard")],
    "magic": [("meadow", "cinder"), ("reef", "meadow"), ("grove", "ember")],
}
LAST_TURN = {"duel-masters": 40, "magic": 17}
each_game = pytest.mark.parametrize("game", DECKS)


@cache
def situations(game):
    """Each deal, with up to three situations for every kind of decision in every step."""
    found = []
    for seed, decks in enumerate(DECKS[game]):
        dice, kinds = Random(seed), {}
        situation = start = deal(game, *decks, Level.STRONG, str(seed)).situation
        while (moves := choices(situation)) and situation.game.turn < LAST_TURN[game]:
            if len(moves) > 1 or situation.game.waiting in ("damage", "shields", "proceed"):
                kinds.setdefault((situation.game.waiting, situation.game.step), []).append(
                    situation
                )
            situation = after(situation, dice.choice(moves))
        found += [(start.game, s) for k in kinds.values() for s in dice.sample(k, min(3, len(k)))]
    return found


def guesses(game, dice):
    """Actions of every type, made up without asking what is legal."""
    seat = dice.choice([game.actor] * 5 + [game.actor.other])

    def ids(*zones, owner=None):
        return [c.id for c in game.cards if c.zone in zones and owner in (None, c.owner)] or ["x"]

    def some(cards):
        return tuple(card for card in cards if dice.random() < share)

    share, in_play = dice.random(), ("battle", "battlefield", "stack")
    hand, own = ids("hand", owner=seat), ids(*in_play, owner=seat)
    creatures = [c.id for c in game.cards if c.id in own and c.face.power]
    others = [c.id for c in game.cards if c.zone in in_play and c.face.power and c.id not in own]
    target = dice.choice([None, dice.choice([*Seat, *ids(*in_play)])])
    card, permanent = dice.choice(hand), dice.choice(own)
    if not hasattr(game, "stack"):
        return [
            duel.Pass(seat),
            duel.Charge(seat, card),
            duel.Play(seat, card, target),
            duel.Play(seat, card, target, some(ids("mana", owner=seat))),
            duel.DeclareAttack(seat, permanent, target or seat.other),
            duel.Block(seat, permanent),
            duel.BreakShields(seat, some(ids("shields", owner=seat.other))),
            duel.UseTrigger(seat, card, target),
        ]
    blockers = [blocker for attack in game.attacks for blocker in attack.blockers]
    return [
        *(kind(seat) for kind in (magic.Pass, magic.Keep, magic.Mulligan, magic.Concede)),
        *(kind(seat, some(hand)) for kind in (magic.Discard, magic.PutOnBottom)),
        magic.PlayLand(seat, card),
        magic.TapForMana(seat, permanent),
        magic.Cast(seat, card, target),
        magic.Activate(seat, permanent, dice.randrange(2), target),
        magic.DeclareAttackers(seat, tuple((c, target or seat.other) for c in some(creatures))),
        magic.DeclareBlockers(
            seat, tuple((c, dice.choice([*others, "x"])) for c in some(creatures))
        ),
        magic.AssignDamage(seat, tuple((b, dice.randrange(4)) for b in some(blockers))),
    ]


@each_game
def test_every_listed_move_is_accepted_and_every_accepted_move_is_listed(game):
    dice, kinds = Random(1), set()
    for _, situation in situations(game):
        position, parts = situation.game, parts_of(situation.game)
        listed = list(parts.legal.legal_moves(position))
        results = [parts.engine.advance(position, action) for action in listed]
        assert len(set(listed)) == len(listed) > 0
        assert not any(isinstance(result, Refusal) for result in results)
        for action in (action for _ in range(15) for action in guesses(position, dice)):
            if not isinstance(result := parts.engine.advance(position, action), Refusal):
                kinds.add(type(action))
                # One division of damage can be written in several ways.
                assert action in listed or (
                    type(action) is magic.AssignDamage and result in results
                )
    assert len(kinds) >= (12 if game == "magic" else 7)


@each_game
def test_the_choices_on_offer_are_legal_and_have_distinct_ids(game):
    for _, situation in situations(game):
        moves = [*choices(situation), *manual_choices(situation)]
        assert len(set(map(move_id, moves))) == len(moves)
        for move in moves:
            assert isinstance(move, Pick) or after(situation, move).game != situation.game


def with_other_hidden_cards(situation, dice):
    game = situation.game
    hidden = [
        card
        for card in game.cards
        if card.zone in ("library", "deck", "shields")
        or (card.zone == "hand" and card.owner is not game.actor)
    ]
    faces = {card.id: dice.choice(game.cards).face for card in hidden}
    cards = tuple(replace(card, face=faces.get(card.id, card.face)) for card in game.cards)
    return replace(situation, game=replace(game, cards=cards))


@each_game
def test_neither_the_computer_nor_the_coach_is_swayed_by_cards_it_cannot_see(game):
    dice = Random(2)
    for _, situation in situations(game):
        other, moves = with_other_hidden_cards(situation, dice), choices(situation)
        view, seat = parts_of(other.game).legal.view, other.game.actor
        assert other != situation
        assert view(other.game, seat) == view(situation.game, seat)
        assert choices(other) == moves
        for level in Level:
            assert computer.choose(other, moves, level) == computer.choose(situation, moves, level)
        assert coach.hint(other, moves) == coach.hint(situation, moves)


@each_game
def test_a_snapshot_gives_back_the_same_situation(game):
    for start, situation in situations(game):
        assert snapshot.unpack(snapshot.pack(situation, start), start) == situation
