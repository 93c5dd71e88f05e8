"""Which rules a card raises by its kind, alone or beside another card."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import permutations

import numpy as np

from rules.search.asks import CardKind, RuleAsks
from rules.search.text_index import Scores


class CardCues:
    def __init__(self, rows: Mapping[int, Sequence[RuleAsks]], width: int) -> None:
        """The keys of `rows` are the positions of rules, and there are `width` rules."""
        self._width = width
        self._alone: dict[CardKind, list[int]] = defaultdict(list)
        self._paired: dict[tuple[CardKind, CardKind], list[int]] = defaultdict(list)
        for position, own in rows.items():
            for row in own:
                if row.cards:
                    self._alone[row.cards].append(position)
                for pair in row.pairs:
                    self._paired[pair].append(position)
        self._kinds = {*self._alone, *(kind for pair in self._paired for kind in pair)}
        self._kinds_of = lru_cache(maxsize=300)(self._find_kinds)

    def alone(self, texts: Sequence[str]) -> Scores:
        scores = np.zeros(self._width)
        for text in texts:
            for kind in self._kinds_of(text):
                for position in self._alone.get(kind, ()):
                    scores[position] += kind.rarity
        return scores

    def together(self, texts: Sequence[str]) -> Scores:
        scores = np.zeros(self._width)
        for ones, others in permutations([set(self._kinds_of(text)) for text in texts], 2):
            for (one, other), positions in self._paired.items():
                if one in ones and other in others:
                    for position in positions:
                        scores[position] = max(scores[position], one.rarity + other.rarity)
        return scores

    def _find_kinds(self, text: str) -> tuple[CardKind, ...]:
        lowered = text.lower()
        return tuple(kind for kind in self._kinds if kind.pattern.search(lowered))
