"""Starting a practice game."""

from collections import Counter
from functools import partial
from hashlib import sha256
from typing import Any

from rules.play import computer
from rules.play.board import Seat
from rules.play.computer import Level
from rules.play.match import Match
from rules.play.situation import Situation
from rules.tutorials.lessons.sets import teaching_set


def deal(game: str, yours: str, theirs: str, level: Level, shuffle: str) -> Match:
    """Returns a match before its first action.

    `shuffle` decides the decks' order and who starts.
    """
    cards = teaching_set(game)

    def dice(purpose: object) -> int:
        return int.from_bytes(sha256(f"{shuffle}/{purpose}".encode()).digest()[:6])

    def shuffled(seat: Seat, deck: str) -> list[Any]:
        keys = list(Counter(cards.decks[deck]).elements())
        order = sorted(range(len(keys)), key=lambda place: dice(f"{seat}{place}"))
        return [cards.cards[keys[place]].face for place in order]

    decks = {seat: shuffled(seat, deck) for seat, deck in zip(Seat, (yours, theirs), strict=True)}
    start = cards.game_with(decks, list(Seat)[dice("first") % 2], dice("mulligans"))
    opponent = partial(computer.choose, level=level)
    return Match(Situation(start), opponent, is_over=lambda game: bool(game.losses))
