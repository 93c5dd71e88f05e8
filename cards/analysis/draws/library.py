"""A deck as it is shuffled: the exact chances of drawing its cards, and sample hands."""

from collections.abc import Iterable
from fractions import Fraction
from math import comb
from random import Random

from msgspec import Struct

from cards.analysis.grouping import Row
from cards.decklists.model import Zone
from cards.legality.formats import Format
from cards.legality.pool.card import Game

_HAND_SIZE = {Game.MAGIC: 7, Game.DUEL_MASTERS: 5}
_DRAWS_SHOWN = 4
# With more than two players, the first player draws on their first turn too (CR 103.8c).
_MULTIPLAYER = frozenset({"commander", "predh", "oathbreaker", "paupercommander"})
# The first mulligan is free in multiplayer games and in Brawl (CR 103.5c).
_FREE_MULLIGAN = _MULTIPLAYER | {"brawl", "standardbrawl"}


class Hand(Struct, frozen=True):
    cards: list[Row]
    next_draws: list[Row]
    mulligans: int
    # This many of the cards go to the bottom of the library (CR 103.5).
    to_bottom: int
    may_mulligan: bool


def chance_of_at_least(wanted: int, copies: int, size: int, seen: int) -> Fraction:
    """Return the chance of `wanted` or more of `copies` among the top `seen` of `size` cards."""
    seen = min(seen, size)
    hits = range(wanted, min(copies, seen) + 1)
    ways = sum(comb(copies, hit) * comb(size - copies, seen - hit) for hit in hits)
    return Fraction(ways, comb(size, seen))


class Library:
    def __init__(self, rows: Iterable[Row], deck_format: Format) -> None:
        self.rows = [row for row in rows if row.held.zone is Zone.MAIN]
        self.size = sum(row.held.quantity for row in self.rows)
        self.is_multiplayer = deck_format.key in _MULTIPLAYER
        self._format = deck_format
        self._hand_size = _HAND_SIZE[deck_format.game]

    def chances(self, wanted: int, copies: int, turn: int) -> list[Fraction]:
        """Return the chance by a turn when going first and, if it differs, when going second.

        Duel Masters' shields are as unseen as the rest of the deck, so they change no chance.
        """
        draws = [turn] if self.is_multiplayer else [turn - 1, turn]
        return [chance_of_at_least(wanted, copies, self.size, self._hand_size + n) for n in draws]

    def deal(self, seed: str, mulligans: int = 0) -> Hand:
        """The same seed and number of mulligans always give the same hand."""
        free = self._format.key in _FREE_MULLIGAN
        in_hand = min(self._hand_size, self.size)
        most = in_hand + free if self._format.game is Game.MAGIC else 0
        mulligans = min(mulligans, most)
        counts = [row.held.quantity for row in self.rows]
        shown = min(in_hand + _DRAWS_SHOWN, self.size)
        top = Random(f"{seed}.{mulligans}").sample(self.rows, shown, counts=counts) if shown else []
        to_bottom = max(0, mulligans - free)
        return Hand(top[:in_hand], top[in_hand:], mulligans, to_bottom, mulligans < most)
