"""Searches the rest of a turn: can its player win, whatever the other one does?"""

from collections.abc import Sequence
from dataclasses import replace
from math import inf
from typing import Any

from rules.play.board import Seat
from rules.play.engines import after, choices, parts_of
from rules.play.situation import Move, Situation


class TooDeepError(Exception):
    """The search would look at more positions than it was allowed."""


def turn_is_over(game: Any) -> bool:
    return bool(game.losses) or game.step == "end"


class Solver:
    def __init__(self, most_positions: float = inf) -> None:
        self._left = most_positions
        self._known: dict[Situation[Any], bool] = {}

    def wins(self, situation: Situation[Any]) -> bool:
        """Tells whether the active player wins before the end step, against the best defence."""
        while True:
            game = situation.game
            if turn_is_over(game):
                return [loss.player for loss in game.losses] == [game.active.other]
            if not parts_of(game).strategy.may_win(game, game.active):
                return False
            if len(moves := choices(situation)) > 1:
                break
            situation = after(situation, moves[0])
        if situation not in self._known:
            self._left -= 1
            if self._left < 0:
                raise TooDeepError
            if game.waiting in ("attackers", "blockers"):  # The usual move often settles it.
                moves.insert(0, parts_of(game).strategy.best_move(situation, moves))
            outcomes = (self.wins(after(situation, move)) for move in _distinct(game, moves))
            self._known[situation] = any(outcomes) if game.actor is game.active else all(outcomes)
        return self._known[situation]

    def succeeds(self, situation: Situation[Any], seat: Seat) -> bool:
        """Tells whether `seat` wins this turn, if it is theirs, or else survives it."""
        return self.wins(situation) == (seat is situation.game.active)

    def right_move(self, situation: Situation[Any], moves: Sequence[Move]) -> Move | None:
        """Returns the first of `moves` with which the player to act succeeds."""
        seat = situation.game.actor
        return next((m for m in moves if self.succeeds(after(situation, m), seat)), None)


def _distinct(game: Any, moves: Sequence[Move]) -> list[Move]:
    """Two copies of a card, in the same state, make the same move."""

    def key(move: Move) -> object:
        if not hasattr(move, "card"):
            return move
        return replace(move, card=""), replace(game.card(move.card), id="")

    return list({key(move): move for move in moves}.values())
