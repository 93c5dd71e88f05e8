"""Tells the title above a text list from its first card."""

import re
from collections import Counter

from cards.decklists import vocabulary
from cards.decklists.lines.card_lines import CardLine, CountPlace
from cards.decklists.lines.headings import Heading
from cards.decklists.lines.text_lines import Reading, Unknown, first_card
from cards.decklists.model import OUTSIDE, NameTest, Zone
from cards.decklists.typography import key_of, words_of
from cards.decklists.uncounted import names_in

_MOST_TITLE_LINES = 6
_SINGLETON_DECK = 100
_COUNT = re.compile(r"(?<![^ (])[x×*]?\d\d?[x×]?(?![^ ),])", re.IGNORECASE)
_YEARS = range(1993, 2100)


class TitleFinder:
    """Judges the first lines of a list by how the rest of it is written."""

    def __init__(self, readings: list[Reading], is_card: NameTest, is_misspelt: NameTest) -> None:
        self._readings = readings
        self._is_card = is_card
        self._is_misspelt = is_misspelt
        # This says whether a first line without a count, unlike the rest, was left as a card.
        self.took_for_card = False
        self._cards = {
            index: card for index, reading in enumerate(readings) if (card := first_card(reading))
        }

    def find(self) -> list[int]:
        """Return the indexes of the lines above the list that are no part of it."""
        found: list[int] = []
        for index, reading in enumerate(self._readings):
            if isinstance(reading, Heading):
                # "Tokens" above the whole list is the name of a kind of deck.
                if (
                    reading.section is OUTSIDE
                    and reading.may_be_card
                    and self._no_main_heading_below(index)
                ):
                    found.append(index)
                break
            if len(found) == _MOST_TITLE_LINES:
                break
            if isinstance(reading, Unknown) and self._cards:
                found.append(index)
            elif index in self._cards:
                if not self._is_title(index):
                    break
                found.append(index)
        return found

    def _no_main_heading_below(self, index: int) -> bool:
        below = self._readings[index + 1 :]
        return not any(isinstance(other, Heading) and other.section is Zone.MAIN for other in below)

    def _is_title(self, index: int) -> bool:
        card = self._cards[index]
        below = [other for position, other in self._cards.items() if position > index]
        if card.section or not below:
            return False
        usual = Counter(other.place for other in below).most_common(1)[0][0]
        counted = usual is not CountPlace.NOWHERE and not any(
            other.place is CountPlace.NOWHERE and not other.section and self._is_card(other.name)
            for other in below
        )
        if card.place in (usual, CountPlace.BEFORE) and card.place is not CountPlace.NOWHERE:
            numbered = card.count in _YEARS or vocabulary.follows_number_in_title(card.name)
            return numbered and not self.is_like_card(card.name)
        if card.count in _YEARS:
            return True
        if self.is_like_card(card.name):
            uncounted = counted and card.place is CountPlace.NOWHERE
            is_title = uncounted and self._names_the_deck(index, below)
            self.took_for_card = uncounted and not is_title
            return is_title
        if _COUNT.search(card.name) and names_in(card.name, self._is_card):
            return False  # A card with a count is reported, however oddly it is written.
        return self._reads_as_title(index, below, counted)

    def is_like_card(self, text: str) -> bool:
        return self._is_card(text) or self._is_misspelt(text)

    def _names_the_deck(self, index: int, below: list[CardLine]) -> bool:
        """Say whether a card's name, with no count, is the deck's name: "Living End" or "Burn"."""
        name = self._cards[index].name
        if key_of(name) in {key_of(card.name) for card in below}:
            return True
        # One word is a title, unless a singleton deck lacks just its commander.
        total = sum(card.count for card in below if isinstance(card.count, int))
        return name.isalpha() and total + 1 != _SINGLETON_DECK

    def _reads_as_title(self, index: int, below: list[CardLine], counted: bool) -> bool:
        """Judge a line that is like no known card. It may still be one that the pool lacks."""
        name = self._cards[index].name
        following = next(filter(None, self._readings[index + 1 :]))
        if vocabulary.TITLE_WORDS.intersection(words_of(name)):
            return True
        if isinstance(following, Heading) and following.section:
            return True
        singletons = sum(card.count == 1 for card in below) * 2 > len(below)
        if singletons and (", " in name or " the " in name):  # as a commander is named
            return False
        stands_apart = self._readings[index + 1] is None
        return counted or (stands_apart and all(self._is_card(card.name) for card in below))
