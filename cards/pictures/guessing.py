"""Chooses among the names that each blurred text may spell, with the help of the rest of the page.

A deck repeats its cards, and copies lie on each other. So a name that is seen elsewhere needs less
evidence, and the texts of a pile lend each other theirs.
A guess is never sure.
"""

import math
from collections import Counter
from collections.abc import Collection

from cards.legality.pool.card import Card
from cards.legality.pool.names import BASIC_LANDS, fold
from cards.pictures.anatomy import is_only_types
from cards.pictures.model import CHANCE_ODDS, Text
from cards.pictures.names import Fit, Match, Names, is_back_face
from cards.pictures.piles import are_stacked

# Before its letters are looked at, a text is each of these with about this chance.
_ANY_CARD, _UNPLAYABLE_CARD, _BASIC_LAND, _TYPE_LINE = 3e-5, 3e-6, 5e-3, 5e-3
_NO_NAME, _NO_NAME_IN_PILE, _NO_NAME_WHERE_DUE = 0.5, 0.15, 0.02
# A card on the expected list is this many times likelier than another.
_EXPECTED = 20
_BASIC_KEYS = frozenset(map(fold, BASIC_LANDS))

# This has the chance of each name. What is missing from 1 is the chance that the text is none.
_Belief = dict[str, float]


def guess_names(texts: list[Text], names: Names, due: Collection[Text]) -> dict[Text, Match]:
    """Return the card that each text probably names. Only a name can stand where `due` ones do."""
    return _Guesser(texts, names, due).matches()


class _Guesser:
    def __init__(self, texts: list[Text], names: Names, due: Collection[Text]) -> None:
        self._texts = sorted((text for text in texts if text.guesses), key=lambda text: text.y)
        self._due, self._expected = due, names.expected
        # Each card that is looked up takes memory, and one that is far behind cannot win.
        keys = {
            key
            for text in self._texts
            for key, odds in text.guesses
            if odds > max(4, text.odds - 7) or key in _BASIC_KEYS
        }
        self._cards = {key: card for key in keys if (card := names.only_under(key))}
        self._rarity = {key: _rarity(card, key, names) for key, card in self._cards.items()}
        self._rarity |= dict.fromkeys(filter(is_only_types, keys), _TYPE_LINE)
        self._repeats = 0.0
        self._in_view: Counter[str] = Counter()
        # The first beliefs are each text's own, since nothing is in view yet.
        self._alone: dict[Text, _Belief] = {}
        self._alone = {text: self._belief(text) for text in self._texts}
        for belief in self._alone.values():
            self._in_view.update(belief)
        # A screen with counts shows each card once, and piles show most of them several times.
        copies = [round(chance) for chance in self._in_view.values() if chance > 0.5]
        self._repeats = (sum(copies) - len(copies) + 1) / (sum(copies) + 3)

    def matches(self) -> dict[Text, Match]:
        from_above, from_below = self._passed_on(self._texts), self._passed_on(self._texts[::-1])
        found = {}
        for text in self._texts:
            if key := self._chosen(text, self._belief(text, from_above[text], from_below[text])):
                is_likely = self._alone[text][key] > 0.95
                found[text] = Match(self._cards[key], Fit.LIKELY if is_likely else Fit.WEAK, key)
        return found

    def _chosen(self, text: Text, belief: _Belief) -> str | None:
        """The expected list may decide between two names, but not that a text is a name."""
        weights = {
            key: chance * (_EXPECTED if self._is_favoured(key, text) else 1)
            for key, chance in belief.items()
        }
        key = max(weights, key=weights.__getitem__, default="")
        if key not in self._cards or sum(belief.values()) < 0.6 or belief[key] < 0.05:
            return None
        return key if weights[key] > 0.55 * sum(weights.values()) else None

    def _is_favoured(self, key: str, text: Text) -> bool:
        """The list speaks only for a card that this text or another shows beyond chance."""
        if self._cards.get(key) not in self._expected:
            return False
        return dict(text.guesses)[key] >= CHANCE_ODDS or self._elsewhere(key, text) > 0.5

    def _elsewhere(self, key: str, text: Text) -> float:
        return min(1, self._in_view[key] - self._alone.get(text, {}).get(key, 0))

    def _passed_on(self, texts: list[Text]) -> dict[Text, _Belief]:
        """Go along each pile, and give each text what those before it say of its neighbour."""
        heard: dict[Text, _Belief] = {}
        for at, text in enumerate(texts):
            before = next((other for other in texts[:at][::-1] if are_stacked(text, other)), None)
            heard[text] = self._belief(before, heard[before]) if before else {}
        return heard

    def _belief(self, text: Text, *neighbours: _Belief) -> _Belief:
        weights = {}
        for key, odds in text.guesses:
            elsewhere = self._elsewhere(key, text)
            chance = self._rarity.get(key, _ANY_CARD) + 0.02 * self._repeats * elsewhere
            chance += self._repeats * sum(other.get(key, 0) for other in neighbours)
            weights[key] = chance * math.exp(odds)
        is_in_pile = any(sum(other.values()) > 0.5 for other in neighbours)
        no_name = _NO_NAME_IN_PILE if is_in_pile else _NO_NAME
        total = sum(weights.values()) + (_NO_NAME_WHERE_DUE if text in self._due else no_name)
        return {key: weight / total for key, weight in weights.items()}


def _rarity(card: Card, key: str, names: Names) -> float:
    if card.name in BASIC_LANDS and card.identity:
        return _BASIC_LAND
    if is_back_face(card, key) or not names.is_playable(card):
        return _UNPLAYABLE_CARD
    # A card that is often printed is often played.
    return _ANY_CARD * min(30, 1 + len(card.printings)) / 4
