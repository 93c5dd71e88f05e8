"""A game against the computer: the player's move, and all that follows until the next choice."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from rules.play.board import Seat
from rules.play.engines import after, choices, manual_choices
from rules.play.situation import Move, Pick, Situation, move_id

Player = Callable[[Situation[Any], Sequence[Move]], Move]


class Played(NamedTuple):
    before: Any
    action: Move
    after: Any


@dataclass(frozen=True)
class Match:
    situation: Situation[Any]
    opponent: Player = field(compare=False)
    is_over: Callable[[Any], bool] = field(compare=False)
    moves: tuple[Move, ...] = ()
    """What the player may do now. Empty once it is over."""
    history: tuple[int, ...] = ()
    """Each of the player's choices so far, by its place among those offered."""
    trail: tuple[Played, ...] = ()
    """Every action since the player's last choice, that one included."""

    def run(self) -> "Match":
        """Play on until the player has a real choice."""
        situation, trail, moves = self.situation, list(self.trail), list[Move]()
        while not self.is_over(situation.game):
            moves = choices(situation)
            if len(moves) > 1 and situation.game.actor is Seat.YOU:
                break
            move = self.opponent(situation, moves) if len(moves) > 1 else moves[0]
            situation, moves = _take(situation, move, trail), []
        return Match(
            situation, self.opponent, self.is_over, tuple(moves), self.history, tuple(trail)
        )

    @cached_property
    def manual_moves(self) -> list[Move]:
        return manual_choices(self.situation) if self.moves else []

    def find(self, wanted: str) -> Move | None:
        found = next((move for move in self.moves if move_id(move) == wanted), None)
        return found or next((m for m in self.manual_moves if move_id(m) == wanted), None)

    def play(self, move: Move) -> "Match":
        offered = self.moves if move in self.moves else (*self.moves, *self.manual_moves)
        history, trail = (*self.history, offered.index(move)), list[Played]()
        situation = _take(self.situation, move, trail)
        return Match(situation, self.opponent, self.is_over, (), history, tuple(trail)).run()

    def replay(self, history: Sequence[int]) -> "Match":
        match = self
        for index in history:
            manual = match.manual_moves if index >= len(match.moves) else ()
            match = match.play((*match.moves, *manual)[index])
        return match


def _take(situation: Situation[Any], move: Move, trail: list[Played]) -> Situation[Any]:
    result = after(situation, move)
    if not isinstance(move, Pick):
        trail.append(Played(situation.game, move, result.game))
    return result
