"""The two-card combos that bear on a deck's bracket."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from datetime import date
from urllib.parse import quote

from msgspec import Struct

from cards.legality.pool.card import Card
from cards.legality.pool.names import fold


class Combo(Struct, frozen=True, array_like=True, gc=False):
    """`id` is Commander Spellbook's, and each card goes by the name of its first face."""

    id: str
    cards: tuple[str, str]
    lowest_bracket: int
    # The combo works only while these of its cards are commanders.
    commanders: tuple[str, ...] = ()

    @property
    def url(self) -> str:
        return f"https://commanderspellbook.com/combo/{quote(self.id, safe='')}/"


class Combos:
    def __init__(self, combos: Iterable[Combo], as_of: date) -> None:
        self.as_of = as_of
        self._by_first_card: dict[str, list[tuple[str, Combo]]] = defaultdict(list)
        for combo in combos:
            self._by_first_card[fold(combo.cards[0])].append((fold(combo.cards[1]), combo))

    def among(
        self, cards: Iterable[Card], commanders: Collection[Card]
    ) -> list[tuple[Combo, Card, Card]]:
        held = {fold(card.faces[0].name): card for card in cards}
        leading = {fold(card.faces[0].name) for card in commanders}
        return [
            (combo, card, held[other])
            for name, card in held.items()
            for other, combo in self._by_first_card.get(name, ())
            if other in held and leading.issuperset(map(fold, combo.commanders))
        ]
