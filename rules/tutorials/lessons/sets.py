"""Each game's teaching set, joined to its engine."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from rules.play.board import Seat
from rules.play.duel_masters import faces as duel_faces
from rules.play.duel_masters import notation as duel_notation
from rules.play.duel_masters import state as duel_state
from rules.play.duel_masters import turn as duel_turn
from rules.play.magic import faces as magic_faces
from rules.play.magic import notation as magic_notation
from rules.play.magic import opening as magic_opening
from rules.play.magic import state as magic_state
from rules.play.script import Notation, ScriptError
from rules.tutorials.lessons.files import (
    DeckOrder,
    PracticeDeck,
    Printing,
    SceneFile,
    SetFile,
    read_file,
)
from rules.tutorials.lessons.prose import Text

AnyGame = magic_state.Game | duel_state.Game


@dataclass(frozen=True)
class TeachingSet:
    game: str
    notation: Notation[Any, Any]
    cards: Mapping[str, Printing[Any]]
    decks: Mapping[str, Mapping[str, int]]
    races: Mapping[str, Text]
    practice: Mapping[str, PracticeDeck]

    def new_game(self, scene: SceneFile) -> AnyGame:
        decks = {Seat.YOU: self._deck(scene.you), Seat.OPPONENT: self._deck(scene.opponent)}
        return self.game_with(decks, scene.first, scene.seed)

    def game_with(self, decks: Mapping[Seat, list[Any]], first: Seat, seed: int) -> AnyGame:
        if self.game == "magic":
            return magic_opening.new_game(decks, first, seed)
        return duel_turn.new_game(decks, first)

    def _deck(self, order: DeckOrder) -> list[Any]:
        if order.deck not in self.decks:
            raise ScriptError(f'there is no deck "{order.deck}"')
        top, deck = order.top.split(), Counter(self.decks[order.deck])
        if surplus := Counter(top) - deck:
            raise ScriptError(f'the deck "{order.deck}" has too few of: {", ".join(surplus)}')
        return [self.cards[key].face for key in (*top, *(deck - Counter(top)).elements())]


@cache
def teaching_set(game: str) -> TeachingSet:
    name = f"lessons/sets/{game}.toml"
    file: SetFile[Any]
    notation: Notation[Any, Any]
    if game == "magic":
        file, notation = read_file(name, SetFile[magic_faces.Face]), magic_notation.NOTATION
    else:
        file, notation = read_file(name, SetFile[duel_faces.Face]), duel_notation.NOTATION
    cards = {card.face.key: card for card in file.cards}
    return TeachingSet(game, notation, cards, file.decks, file.races, file.practice)
