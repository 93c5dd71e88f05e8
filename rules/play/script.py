"""A notation for moves, so that lessons and tests reach every position by playing to it.

A statement is a seat, a verb and its objects: `you cast surge > bear`, `you attack bear, falcon`.
Cards go by their key. Statements are separated by line breaks or semicolons. Three more
statements play on for both seats:

    both pass    each player declines to act, once
    until STEP   nobody acts until that step next begins
    turn N       on to turn N's main phase; each turn's player adds a land or charges mana
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

from rules.play.board import SEATS, Seat
from rules.play.refusals import Refusal


class ScriptError(Exception):
    """A statement cannot be read, or the engine refuses it."""


@dataclass(frozen=True)
class Statement:
    player: Seat
    verb: str
    objects: tuple[tuple[str, str], ...]
    """Each name, with what follows its `>` or else ""."""
    paying: tuple[str, ...]

    @property
    def names(self) -> list[str]:
        return [name for name, _ in self.objects]


class Position(Protocol):
    @property
    def turn(self) -> int: ...
    @property
    def step(self) -> str: ...
    @property
    def cards(self) -> Sequence[Any]: ...


G = TypeVar("G", bound=Position)
A = TypeVar("A")


@dataclass(frozen=True)
class Notation(Generic[G, A]):
    """One game's engine, with what the notation needs to know about it."""

    advance: Callable[[G, A], G | Refusal]
    to_action: Callable[[G, Statement], A]
    idle: Callable[[G], A]
    """The action that does least."""
    develop: Callable[[G], A | None]
    """Adding a land or a mana card, if this is the moment for it."""
    steps: frozenset[str]
    main_step: str

    def read(self, game: G, text: str) -> A:
        seat, _, rest = text.partition(" ")
        rest, _, paying = rest.partition(" paying ")
        verb, _, objects = rest.partition(" ")
        if seat not in SEATS:
            raise ScriptError(f'"{text}" does not start with "you" or "opponent"')
        pairs = [item.partition(">") for item in _split(objects, ",")]
        statement = Statement(
            Seat(seat),
            verb,
            tuple((name.strip(), target.strip()) for name, _, target in pairs),
            tuple(_split(paying, ",")),
        )
        try:
            return self.to_action(game, statement)
        except IndexError as error:
            raise ScriptError(f'cannot read "{text}": it names no card') from error
        except ValueError as error:
            raise ScriptError(f'cannot read "{text}": {error}') from error

    def play(self, game: G, script: str) -> G:
        for text in _split(script, "[;\n]"):
            match text.split():
                case ["both", "pass"]:
                    game = self._wait(self._wait(game, text), text)
                case ["until", step]:
                    game = self._until(game, step, text)
                case ["turn", number] if number.isdecimal():
                    game = self._to_turn(game, int(number), text)
                case _:
                    game = self._take(game, self.read(game, text), text)
        return game

    def _take(self, game: G, action: A, text: str) -> G:
        result = self.advance(game, action)
        if isinstance(result, Refusal):
            raise ScriptError(f'"{text}" is refused: {result.reason} ({result.rule})')
        return result

    def _wait(self, game: G, text: str) -> G:
        return self._take(game, self.idle(game), text)

    def _until(self, game: G, step: str, text: str) -> G:
        if step not in self.steps:
            raise ScriptError(f'there is no step "{step}"')
        start = (game.turn, game.step)
        while game.step != step or (game.turn, game.step) == start:
            game = self._wait(game, text)
        return game

    def _to_turn(self, game: G, turn: int, text: str) -> G:
        while (game.turn, game.step) != (turn, self.main_step):
            if game.turn > turn:
                raise ScriptError(f'"{text}" is over')
            game = self._wait(game, text)
            if action := self.develop(game):
                game = self._take(game, action, text)
        return game


class Finder:
    """Turns the names in one statement into ids. A name given twice means two cards."""

    def __init__(self, game: Position, player: Seat, in_play: Sequence[str]) -> None:
        self._cards = list(game.cards)
        self._player = player
        self._in_play = in_play

    def own(self, key: str, zone: str) -> str:
        """Returns the player's card, from `zone` and untapped if there is such a one."""
        cards = [card for card in self._named(key) if card.owner is self._player]
        card = min(cards or self._named(key), key=lambda c: (c.zone != zone, c.tapped))
        self._cards.remove(card)
        return str(card.id)

    def target(self, name: str) -> str:
        """Finds a seat, or a card in play.

        Where both players have such a card, it is the other player's.
        """
        if name in SEATS:
            return name
        cards = self._named(name)
        return str(
            min(cards, key=lambda c: (c.zone not in self._in_play, c.owner is self._player)).id
        )

    def optional_target(self, name: str) -> str | None:
        return self.target(name) if name else None

    def _named(self, key: str) -> list[Any]:
        if cards := [card for card in self._cards if card.face.key == key]:
            return cards
        raise ValueError(f'no card "{key}" in this game')


def _split(text: str, separator: str) -> list[str]:
    return [part.strip() for part in re.split(separator, text) if part.strip()]
