"""The columns that a search reads. They are built from one decoded card at a time."""

import math
import re
from array import array
from collections import defaultdict
from collections.abc import Collection, Iterable

import numpy as np

from cards.legality.pool.card import Card, Game, Printing
from cards.legality.pool.colours import ALL_COLOURS
from cards.legality.pool.costs import symbols_in
from cards.search.index import reading
from cards.search.index.columns import Column, Numbers, Positions, TextColumn, plain
from cards.search.index.names import Names
from cards.search.language.values import RARITIES

_NO_PRINTING = (Printing(""),)
_DIGITS = re.compile("[0-9]+")
_RARITY_RANKS = {rarity: rank for rank, rarity in enumerate(RARITIES)}


class CardIndex:
    """A card is known by its position. Faces and printings have rows of their own."""

    def __init__(self, cards: Iterable[tuple[Card, str]], with_text: Collection[Game]) -> None:
        """Each card comes with its folded names. `with_text` are the games that have rules text."""
        self.names = Names()
        self.games = Column[Game]()
        self.colours = Column[frozenset[str]]()
        self.identities = Column[frozenset[str]]()
        self.type_lines = Column[str]()
        self.races = Column[str]()
        self.texts = TextColumn()
        # A full text is left empty where it is the same as the other.
        self.full_texts = TextColumn()
        self.has_reminders = Column[bool]()
        self.keywords = Column[str]()
        self.costs = Column[str]()
        self.traits = Column[str]()
        self.sets = Column[str]()
        self.collector_numbers = Column[str]()
        self._numbers: dict[str, array[float]] = defaultdict(_number_column)
        for card, folded_names in reading.forgetting_cards(cards):
            self._add_faces_and_printings(card)
            self._add(card, folded_names, card.game in with_text)
        self.size = self.games.size
        # The position of the card that each face, and each printing, belongs to.
        self.face_cards: Positions = self.numbers("face card").astype(np.intp)
        self.printing_cards: Positions = self.numbers("printing card").astype(np.intp)
        # Every card has at least one printing's row, and its first is here.
        self.first_printings = np.searchsorted(self.printing_cards, np.arange(self.size))
        by_name = sorted(range(self.size), key=self.names.english)
        self.by_name: Positions = np.array(by_name, np.intp)
        self.symbols = {cost: reading.counted_symbols(symbols_in(cost)) for cost in self.costs.rows}

    def numbers(self, name: str) -> Numbers:
        """A card has mv and color, a face pow, tou and loy, and a printing the others."""
        return np.asarray(self._numbers[name], np.float32)

    def _add(self, card: Card, folded_names: str, has_text: bool) -> None:
        is_magic = card.game is Game.MAGIC
        full_text = "\n".join(face.text for face in card.faces)
        text = reading.without_reminders(full_text)
        keywords = reading.keyword_phrases(text)
        self.names.append(card, folded_names)
        self.games.append([card.game])
        self.colours.append([frozenset(card.colours)])
        self.identities.append([frozenset(card.identity)])
        self.type_lines.append([plain(" // ".join(face.type_line for face in card.faces))])
        self.races.append([] if is_magic else [plain(card.faces[0].type_line.partition("—")[2])])
        self.texts.append(reading.searchable_text(card, text))
        self.has_reminders.append([text != full_text])
        self.full_texts.append(
            "" if text == full_text else reading.searchable_text(card, full_text)
        )
        self.keywords.append(keywords)
        self.costs.append(reading.costs_of(card) if is_magic else [])
        self.traits.append(reading.traits_of(card, keywords, has_text))
        self._numbers["mv"].append(card.mana_value)
        self._numbers["color"].append(_colour_rank(card.colours))

    def _add_faces_and_printings(self, card: Card) -> None:
        numbers, position = self._numbers, self.games.size
        for face in card.faces:
            numbers["face card"].append(position)
            numbers["pow"].append(reading.printed_number(face.power))
            numbers["tou"].append(reading.printed_number(face.toughness))
            numbers["loy"].append(reading.printed_number(face.loyalty))
        for printing in card.printings or _NO_PRINTING:
            day, digits = printing.released, _DIGITS.search(printing.number)
            self.sets.append([printing.set_code.lower()])
            self.collector_numbers.append([printing.number.lower()])
            numbers["printing card"].append(position)
            numbers["cn"].append(float(digits[0]) if digits else math.nan)
            numbers["rarity"].append(_RARITY_RANKS.get(printing.rarity, math.nan))
            numbers["year"].append(day.year if day else math.nan)
            numbers["released"].append(day.toordinal() if day else math.nan)


def _colour_rank(colours: tuple[str, ...]) -> float:
    """Single colours come in their usual order, then more and more colours, then none."""
    bits = sum(1 << at for at, colour in enumerate(ALL_COLOURS) if colour in colours)
    return (len(colours) << len(ALL_COLOURS)) + bits if colours else math.inf


def _number_column() -> "array[float]":
    return array("f")
