"""The computer player. It decides from its own view, and the same view gives the same move."""

from collections.abc import Sequence
from enum import StrEnum, auto
from hashlib import sha256
from typing import Any

from rules.play.engines import parts_of, seen_by
from rules.play.situation import Move, Situation, move_id

LAPSES_IN_256 = 68
NEVER_FORGOTTEN = ("playland", "charge", "keep", "mulligan")


class Level(StrEnum):
    GENTLE = auto()
    STRONG = auto()


def choose(situation: Situation[Any], moves: Sequence[Move], level: Level = Level.STRONG) -> Move:
    """Picks one of `moves`. The gentle level often lets a chance go by, but builds up its mana."""
    if len(moves) == 1:
        return moves[0]
    game = situation.game
    best = parts_of(game).strategy.best_move(seen_by(situation, game.actor), moves)
    if level is Level.GENTLE and not move_id(best).startswith(NEVER_FORGOTTEN):
        dice = sha256(f"{game.turn} {game.step} {list(map(move_id, moves))}".encode()).digest()
        if dice[0] < LAPSES_IN_256:
            return moves[-1]
    return best
