"""A deck check's count of the physical cards, set against the registered list."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timedelta

# MTR 2.6: the match gets back the time that the check took, plus three minutes.
EXTRA_MINUTES = 3


@dataclass(frozen=True)
class Copies:
    zone: str
    name: str
    quantity: int


@dataclass(frozen=True)
class Findings:
    missing: list[Copies]
    extra: list[Copies]
    # This has the number of cards that the judge held in each zone.
    sizes: Counter[str]

    @property
    def matches(self) -> bool:
        return not self.missing and not self.extra

    @property
    def nothing_counted(self) -> bool:
        return not self.sizes.total()


def compare(listed: Iterable[Copies], counted: Iterable[Copies]) -> Findings:
    registered, found = _added_up(listed), _added_up(counted)
    sizes: Counter[str] = Counter()
    for (zone, _name), quantity in found.items():
        sizes[zone] += quantity
    return Findings(_as_copies(registered - found), _as_copies(found - registered), sizes)


def extension_minutes(taken: timedelta) -> int:
    """A started minute counts whole, so that the players never lose time."""
    return math.ceil(taken / timedelta(minutes=1)) + EXTRA_MINUTES


def _added_up(cards: Iterable[Copies]) -> Counter[tuple[str, str]]:
    total: Counter[tuple[str, str]] = Counter()
    for card in cards:
        total[card.zone, card.name] += card.quantity
    return total


def _as_copies(counter: Counter[tuple[str, str]]) -> list[Copies]:
    return [Copies(zone, name, quantity) for (zone, name), quantity in sorted(counter.items())]
