"""Finds what changed between two versions of a deck."""

from collections.abc import Iterable

from msgspec import Struct

from cards.decklists.model import Zone
from cards.legality.report import DeckCard


class Difference(Struct, frozen=True):
    zone: Zone
    name: str
    before: int
    after: int

    @property
    def change(self) -> int:
        return self.after - self.before


def compare(old: Iterable[DeckCard], new: Iterable[DeckCard]) -> list[Difference]:
    """Return one entry for each card whose count differs in a zone, by zone and name."""
    before = {(card.zone, card.name): card.quantity for card in old}
    after = {(card.zone, card.name): card.quantity for card in new}
    zones = list(Zone)
    return [
        Difference(*key, before.get(key, 0), after.get(key, 0))
        for key in sorted(before | after, key=lambda key: (zones.index(key[0]), key[1]))
        if before.get(key) != after.get(key)
    ]
