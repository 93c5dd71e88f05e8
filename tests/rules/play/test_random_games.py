"""Both players try random actions, legal or not, until the game ends."""

import random
from collections import Counter
from dataclasses import dataclass
from functools import cache
from itertools import accumulate, pairwise
from typing import Any

import pytest

from rules.play.board import Seat
from rules.play.duel_masters import actions as duel
from rules.play.duel_masters import state as duel_state
from rules.play.duel_masters import turn as duel_turn
from rules.play.magic import actions as magic
from rules.play.magic import opening
from rules.play.magic import state as magic_state
from rules.play.magic.faces import Kind
from rules.play.refusals import Refusal
from rules.tutorials.lessons.sets import teaching_set
from tests.rules.play.magic import tables

SEEDS = range(8)
EXTRA_MAGIC = [tables.AURA, tables.SWORD, tables.SAGA, tables.SIEGE, tables.BOUNCE, tables.SHRINK]
EXTRA_MAGIC += 3 * [
    tables.planeswalker("sage"),
    tables.creature("duelist", 2, 2, "double_strike", "trample"),
    tables.creature("boar", 3, 3, "trample", "vigilance"),
    tables.creature("spider", 1, 4, "reach", "deathtouch"),
]
STEPS = {"magic": list(magic_state.Step), "duel-masters": list(duel_state.Step)}
MAIN_STEPS = ("precombat_main", "main", "attack")
MAY_BE_SKIPPED = {"declare_blockers", "first_strike_damage", "combat_damage"}


@dataclass(frozen=True)
class Record:
    games: list[Any]
    accepted: list[Any]
    refused: list[tuple[Any, Any]]
    """Each refused action, with the game in which it was tried."""


class Picker:
    """Picks mostly from where a legal action would, and sometimes from anywhere."""

    def __init__(self, rng, game):
        self.rng, self.game = rng, game
        self.seat = game.actor if rng.random() < 0.95 else game.actor.other

    def card(self, zone, seat):
        likely = self.game.zone(zone, seat)
        return self.rng.choice(
            likely if likely and self.rng.random() < 0.95 else self.game.cards
        ).id

    def own(self, zone):
        return self.card(zone, self.seat)

    def some(self, pick):
        return tuple(pick() for _ in range(self.rng.choice([0, 1, 1, 1, 2, 3])))

    def target(self, *zones):
        cards = [self.card(zone, seat) for zone in zones for seat in Seat]
        return self.rng.choice([None, None, None, self.seat.other, *cards])


def magic_action(pick):
    rng, seat, game = pick.rng, pick.seat, pick.game
    own = [card.id for card in game.permanents(Kind.CREATURE, owner=seat)] or ["nothing"]
    attackers = [attack.attacker for attack in game.attacks] or own
    blockers = [blocker for attack in game.attacks for blocker in attack.blockers] or own
    defenders = [seat.other, seat.other, pick.card("battlefield", seat.other)]
    options = {
        "mulligan": [lambda: magic.Keep(seat), lambda: magic.Mulligan(seat)],
        "bottom": [lambda: magic.PutOnBottom(seat, pick.some(lambda: pick.own("hand")))],
        "discard": [lambda: magic.Discard(seat, pick.some(lambda: pick.own("hand")))],
        "attackers": [
            lambda: magic.DeclareAttackers(
                seat, pick.some(lambda: (rng.choice(own), rng.choice(defenders)))
            )
        ],
        "blockers": [
            lambda: magic.DeclareBlockers(
                seat, pick.some(lambda: (rng.choice(own), rng.choice(attackers)))
            )
        ],
        "damage": [
            lambda: magic.AssignDamage(
                seat, pick.some(lambda: (rng.choice(blockers), rng.randint(-1, 4)))
            )
        ],
        "priority": [
            lambda: magic.PlayLand(seat, pick.own("hand")),
            lambda: magic.Cast(seat, pick.own("hand")),
            lambda: magic.Cast(seat, pick.own("hand"), pick.target("battlefield", "stack")),
            lambda: magic.Activate(seat, pick.own("battlefield")),
            lambda: magic.Activate(
                seat, pick.own("battlefield"), rng.randint(-1, 1), pick.target("battlefield")
            ),
        ],
        "proceed": [lambda: magic.TapForMana(seat, pick.own("battlefield"))],
    }
    decision = game.waiting if rng.random() < 0.9 else rng.choice(list(options))
    return rng.choice(options[decision])()


def duel_action(pick):
    rng, seat = pick.rng, pick.seat
    defenders = [seat.other, pick.card("battle", seat.other)]
    options = {
        "charge": lambda: duel.Charge(seat, pick.own("hand")),
        "main": lambda: duel.Play(
            seat,
            pick.own("hand"),
            pick.target("battle"),
            rng.choice([None, None, pick.some(lambda: pick.own("mana"))]),
        ),
        "attack": lambda: duel.DeclareAttack(seat, pick.own("battle"), rng.choice(defenders)),
        "block": lambda: duel.Block(seat, pick.own("battle")),
        "shields": lambda: duel.BreakShields(
            seat, pick.some(lambda: pick.card("shields", seat.other))
        ),
        "trigger": lambda: duel.UseTrigger(
            seat, rng.choice([pick.own("hand"), *pick.game.triggers]), pick.target("battle")
        ),
    }
    fitting = options.get(pick.game.waiting) or options.get(pick.game.step)
    return (fitting if fitting and rng.random() < 0.9 else rng.choice(list(options.values())))()


def dealt(name, rng):
    faces = [printing.face for printing in teaching_set(name).cards.values()]
    if name == "duel-masters":
        return duel_turn.new_game({seat: rng.choices(faces, k=30) for seat in Seat})
    faces += [face for face in faces if face.kind is Kind.LAND] + EXTRA_MAGIC
    return opening.new_game({seat: rng.choices(faces, k=18) for seat in Seat})


@cache
def record(name, seed):
    rng, notation = random.Random(seed), teaching_set(name).notation
    choose = magic_action if name == "magic" else duel_action
    played = Record([dealt(name, rng)], [], [])
    while not (game := played.games[-1]).losses:
        is_busy = game.step in MAIN_STEPS or game.waiting in ("attackers", "blockers", "damage")
        idles = rng.random() < (0.08 if is_busy else 0.4)
        action = notation.idle(game) if idles else choose(Picker(rng, game))
        if isinstance(result := notation.advance(game, action), Refusal):
            assert not idles, "the game is stuck"
            played.refused.append((game, action))
        else:
            played.games.append(result)
            played.accepted.append(action)
    return played


each_game = pytest.mark.parametrize("name", STEPS)
each_seed = pytest.mark.parametrize("seed", SEEDS)


@each_game
@each_seed
def test_cards_are_conserved(name, seed):
    first, *later = (
        Counter((card.id, card.owner, card.face.key) for card in game.cards)
        for game in record(name, seed).games
    )
    assert set(first.values()) == {1}
    assert all(cards == first for cards in later)


@each_game
@each_seed
def test_steps_come_in_order_and_players_take_turns(name, seed):
    steps = STEPS[name]
    for old, new in pairwise(record(name, seed).games):
        if new.turn != old.turn:
            assert (new.turn, new.step) == (old.turn + 1, "untap")
            assert old.step == (steps[-1] if old.turn else "setup")
            assert new.active is (old.active.other if old.turn else old.active)
        else:
            assert new.active is old.active
            assert steps.index(new.step) >= steps.index(old.step)
            skipped = set(steps[steps.index(old.step) + 1 : steps.index(new.step)])
            assert (
                skipped
                <= ({"draw"} if (name, new.turn) == ("magic", 1) else set()) | MAY_BE_SKIPPED
            )


@each_game
@each_seed
def test_refused_actions_leave_no_trace(name, seed):
    """The accepted actions alone lead through the same games, and the refusals stay refusals."""
    played, advance = record(name, seed), teaching_set(name).notation.advance
    for game, action in played.refused[::25]:
        assert advance(game, action).rule
    replayed = accumulate(played.accepted, advance, initial=dealt(name, random.Random(seed)))
    assert list(replayed) == played.games


@each_game
@each_seed
def test_a_game_holds_nothing_that_could_be_changed_in_place(name, seed):
    """`frozen` does not reach a list, set or dict in a field. Any of them makes `hash` raise."""
    games = record(name, seed).games[::10]
    assert len(set(games)) == len(games)


@each_seed
def test_a_player_with_priority_never_sees_a_state_based_action_undone(seed):
    for game in (game for game in record("magic", seed).games if game.priority):
        fighters = map(game.fighter, game.permanents(Kind.CREATURE))
        assert all(f.toughness > 0 and not f.is_destroyed for f in fighters)
        assert all(card.counters > 0 for card in game.permanents(Kind.PLANESWALKER, Kind.BATTLE))
        assert all(card.attached_to for card in game.permanents(Kind.AURA))
        assert min(game.you.life, game.opponent.life) > 0
        assert [i.source for i in game.stack if i.is_spell] == [c.id for c in game.zone("stack")]


@pytest.mark.parametrize(("name", "actions"), [("magic", magic), ("duel-masters", duel)])
def test_the_random_games_reach_every_step_and_every_kind_of_action(name, actions):
    records = [record(name, seed) for seed in SEEDS]
    assert {game.step for played in records for game in played.games} == set(STEPS[name])
    taken = {type(action) for played in records for action in played.accepted}
    assert taken == set(actions.Action.__subclasses__()) - {magic.Concede}
