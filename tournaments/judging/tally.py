"""A deck check's count of the physical cards, set against the registered list."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import timedelta

from cards.decklists.lines.text_lines import Cards, read_line
from cards.decklists.model import MAX_LINE_LENGTH
from cards.legality.pool.card_pool import CardPool

# MTR 2.6: the match gets back the time that the check took, plus three minutes.
EXTRA_MINUTES = 3
_MOST_EXTRA_COPIES = 999


@dataclass(frozen=True)
class Copies:
    zone: str
    name: str
    quantity: int


@dataclass(frozen=True)
class Findings:
    missing: list[Copies]
    extra: list[Copies]
    # Zone to the number of cards that the judge held.
    sizes: Counter[str]

    @property
    def matches(self) -> bool:
        return not self.missing and not self.extra

    @property
    def nothing_counted(self) -> bool:
        return not self.sizes.total()


def compare(
    listed: Sequence[Copies],
    counts: Sequence[int],
    extras: Mapping[str, str],
    pool: CardPool | None = None,
) -> Findings:
    """`counts` runs parallel to `listed`; `extras` holds the judge's notes, a card a line."""
    registered = Counter({(card.zone, card.name): card.quantity for card in listed})
    found = Counter({(card.zone, card.name): n for card, n in zip(listed, counts, strict=True)})
    spelling = {card.name.casefold(): card.name for card in listed}
    for zone, notes in extras.items():
        for name, quantity in read_notes(notes, pool):
            found[zone, spelling.get(name.casefold(), name)] += quantity
    sizes: Counter[str] = Counter()
    for (zone, _name), quantity in found.items():
        sizes[zone] += quantity
    return Findings(_as_copies(registered - found), _as_copies(found - registered), sizes)


def extension_minutes(taken: timedelta) -> int:
    """A started minute counts whole, so that the players never lose time."""
    return math.ceil(taken / timedelta(minutes=1)) + EXTRA_MINUTES


def merge_notes(stored: str, seen: Sequence[str], typed: str) -> str:
    """A judge's notes, and the lines that a colleague has added to what that judge saw."""
    if stored in seen:
        return typed
    known = {line for notes in (*seen, typed) for line in notes.splitlines()}
    added = [line for line in stored.splitlines() if line.strip() and line not in known]
    return "\n".join([*added, typed]).rstrip("\n") if added else typed


def read_notes(notes: str, pool: CardPool | None = None) -> Iterator[tuple[str, int]]:
    """Each card, as a list would be read. A line that makes no sense stands for one card."""
    for line in filter(None, map(str.strip, notes.splitlines())):
        reading = read_line(line[:MAX_LINE_LENGTH], pool.knows if pool else lambda name: False)
        if not isinstance(reading, Cards):
            yield line, 1
            continue
        for each in reading.cards:
            card = pool.get(each.name) if pool else None
            if isinstance(each.count, int) and each.count <= _MOST_EXTRA_COPIES and each.name:
                yield card.name if card else each.name, each.count
            else:
                yield line, 1


def _as_copies(counter: Counter[tuple[str, str]]) -> list[Copies]:
    return [Copies(zone, name, quantity) for (zone, name), quantity in counter.items()]
