"""Hints and warnings. Like the computer, the coach sees only what the player may see."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Any

from rules.play import computer
from rules.play.duel_masters.actions import Charge
from rules.play.engines import after, parts_of, seen_by
from rules.play.magic.actions import Pass, PlayLand
from rules.play.situation import Move, Situation
from rules.play.solver import Solver, TooDeepError, turn_is_over

MOST_POSITIONS = 300


class Concern(StrEnum):
    FORGOTTEN_LAND = auto()
    FORGOTTEN_CHARGE = auto()
    MISSED_WIN = auto()
    LOSING_ATTACK = auto()


@dataclass(frozen=True)
class Caution:
    concern: Concern
    card: str = ""
    other: str = ""


@dataclass(frozen=True)
class Hint:
    move: Move
    wins: bool = False
    """It leads to a win this turn, unless a hidden card interferes."""


def hint(situation: Situation[Any], moves: Sequence[Move]) -> Hint:
    usual = computer.choose(situation, moves)
    winning = _winning_move(Solver(MOST_POSITIONS), _known(situation), [usual, *moves])
    return Hint(winning or usual, wins=bool(winning))


def caution(situation: Situation[Any], moves: Sequence[Move], move: Move) -> Caution | None:
    """Returns what speaks against making `move`, out of `moves`."""
    known, solver = _known(situation), Solver(MOST_POSITIONS)
    if winning := _winning_move(solver, known, [move, *moves]):
        return None if winning == move else Caution(Concern.MISSED_WIN)
    if isinstance(move, Pass) and any(isinstance(other, PlayLand) for other in moves):
        return Caution(Concern.FORGOTTEN_LAND)
    if rival := parts_of(known.game).strategy.winning_defender(known.game, move):
        # With more attackers than blockers, the attack can be worth the loss of a creature.
        if computer.choose(situation, [move, *moves]) != move:
            return Caution(Concern.LOSING_ATTACK, move.card, rival)
    elif move == moves[-1] and isinstance(computer.choose(situation, moves), Charge):
        return Caution(Concern.FORGOTTEN_CHARGE)
    return None


def _known(situation: Situation[Any]) -> Situation[Any]:
    """Returns the player's view, without the deep cards of the decks, which only slow a search."""
    game = seen_by(situation, situation.game.actor).game
    decks = [game.zone("library", s) or game.zone("deck", s) for s in type(game.actor)]
    deep = {card.id for deck in decks for card in deck[6:]}
    cards = tuple(card for card in game.cards if card.id not in deep)
    return replace(situation, game=replace(game, cards=cards))


def _winning_move(solver: Solver, known: Situation[Any], moves: Sequence[Move]) -> Move | None:
    game = known.game
    if game.actor is not game.active or not game.turn or game.step == "cleanup":
        return None
    if turn_is_over(game) or not parts_of(game).strategy.may_win(game, game.active):
        return None
    try:
        return next((move for move in moves if solver.wins(after(known, move))), None)
    except TooDeepError:
        return None
