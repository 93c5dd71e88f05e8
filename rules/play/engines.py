"""Both games behind one set of functions."""

from dataclasses import replace
from types import ModuleType
from typing import Any, NamedTuple

from rules.play.board import Board, Seat
from rules.play.duel_masters import choices as duel_choices
from rules.play.duel_masters import engine as duel_engine
from rules.play.duel_masters import legal as duel_legal
from rules.play.duel_masters import strategy as duel_strategy
from rules.play.magic import choices as magic_choices
from rules.play.magic import engine as magic_engine
from rules.play.magic import legal as magic_legal
from rules.play.magic import strategy as magic_strategy
from rules.play.magic.state import Game as MagicGame
from rules.play.refusals import Refusal
from rules.play.situation import Move, Pick, Situation


class Parts(NamedTuple):
    """One game's modules. Each has the same public functions as its twin in the other game."""

    engine: ModuleType
    legal: ModuleType
    choices: ModuleType
    strategy: ModuleType


_MAGIC = Parts(magic_engine, magic_legal, magic_choices, magic_strategy)
_DUEL_MASTERS = Parts(duel_engine, duel_legal, duel_choices, duel_strategy)


def parts_of(game: Board[Any]) -> Parts:
    return _MAGIC if isinstance(game, MagicGame) else _DUEL_MASTERS


def choices(situation: Situation[Any]) -> list[Move]:
    """Returns what the player to act is offered. The one that does least is last."""
    game = situation.game
    return [] if game.losses else list(parts_of(game).choices.choices(situation))


def manual_choices(situation: Situation[Any]) -> list[Move]:
    """Returns the further moves of a player who pays mana by hand."""
    game = situation.game
    return [] if game.losses else list(parts_of(game).choices.manual_choices(situation))


def after(situation: Situation[Any], move: Move) -> Situation[Any]:
    if isinstance(move, Pick):
        return Situation(situation.game, tuple(sorted((*situation.picks, move))))
    game = parts_of(situation.game).engine.advance(situation.game, move)
    if isinstance(game, Refusal):
        raise ValueError(f"{move} is refused: {game}")
    return Situation(game)


def seen_by(situation: Situation[Any], seat: Seat) -> Situation[Any]:
    return replace(situation, game=parts_of(situation.game).legal.view(situation.game, seat))


def obstacle(game: Board[Any], card_id: str) -> Refusal | None:
    """Returns the rule that keeps its owner from using a card now."""
    parts = parts_of(game)
    result = parts.engine.advance(game, parts.choices.natural_move(game, game.card(card_id)))
    return result if isinstance(result, Refusal) else None
