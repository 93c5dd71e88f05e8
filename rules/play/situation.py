"""A game as a person plays it: a declaration of several cards is made one card at a time."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from rules.play.board import Board, Seat

G = TypeVar("G", bound=Board[Any])
Move = Any
"""An action of either engine, or a `Pick`."""


@dataclass(frozen=True, order=True)
class Pick:
    """One attacker, one block or one card to give up, for a declaration still to be made."""

    player: Seat
    card: str
    target: str = ""


@dataclass(frozen=True)
class Situation(Generic[G]):
    game: G
    picks: tuple[Pick, ...] = ()


def move_id(move: Move) -> str:
    """Returns a name such as "cast.you-3.opponent-7", which no other move on offer has."""
    _player, *objects = vars(move).values()
    return ".".join([type(move).__name__.lower(), *_words(objects)])


def _words(values: Iterable[object]) -> Iterator[str]:
    for value in values:
        if isinstance(value, tuple):
            yield from _words(value)
        elif value not in (None, ""):
            yield str(value)
