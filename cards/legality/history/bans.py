"""Dated bans and restrictions, from `data/bans/FORMAT.toml` and from the site's operator."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from datetime import date
from enum import StrEnum
from functools import cache
from pathlib import Path

from msgspec import DecodeError, Struct, toml

from cards.legality.formats import FORMATS
from cards.legality.pool.card import Card
from cards.legality.pool.card_pool import CardPool

DATA_DIR = Path(__file__).parents[1] / "data"

# The ban files hold every announcement up to this day, unless one gives its own `checked_until`.
CHECKED_UNTIL = date(2026, 10, 12)

# Stands for every card that brings a sticker or an Attraction into the game.
STICKERS_AND_ATTRACTIONS = "*stickers and Attractions"
_STICKER_TEXT = re.compile(r"\b(?:[Ss]tickers?|Attractions?)\b|\{TK\}")


class Status(StrEnum):
    LEGAL = "legal"
    BANNED = "banned"
    RESTRICTED = "restricted"
    BANNED_AS_COMMANDER = "banned_as_commander"
    BANNED_AS_COMPANION = "banned_as_companion"
    NOT_LEGAL = "not_legal"


class Change(Struct, frozen=True):
    format: str
    card: str
    status: Status
    effective: date
    # False for the list that a history opens with: in force by then, from an unknown day.
    dated: bool = True
    by_operator: bool = False
    # True if this is no ban or unban: the card enters the format's pool.
    arrives: bool = False


class BanFileError(ValueError):
    pass


class _Lists(Struct, frozen=True, forbid_unknown_fields=True):
    legal: tuple[str, ...] = ()
    banned: tuple[str, ...] = ()
    restricted: tuple[str, ...] = ()
    banned_as_commander: tuple[str, ...] = ()
    banned_as_companion: tuple[str, ...] = ()

    def entries(self) -> list[tuple[str, Status]]:
        fields = _Lists.__struct_fields__
        return [(card, Status(status)) for status in fields for card in getattr(self, status)]


class _Announcement(_Lists, frozen=True, kw_only=True):
    effective: date
    arrivals: tuple[str, ...] = ()


class _BanFile(Struct, forbid_unknown_fields=True):
    # None if the file holds only some of the format's announcements.
    complete_from: date | None = None
    checked_until: date = CHECKED_UNTIL
    opening: _Lists = _Lists()
    changes: tuple[_Announcement, ...] = ()


class History:
    def __init__(
        self,
        changes: Iterable[Change],
        complete_from: dict[str, date],
        checked_until: Mapping[str, date] | None = None,
    ) -> None:
        self._all = sorted(changes, key=lambda change: (change.effective, change.by_operator))
        self.changes = [change for change in self._all if not change.arrives]
        # Format key and card to the day on which it enters the pool.
        self.arrivals = {(c.format, c.card): c.effective for c in self._all if c.arrives}
        # Format key to the last day whose whole list is known.
        self.checked_until = dict.fromkeys(complete_from, CHECKED_UNTIL) | dict(checked_until or {})
        # Format key to the first day whose whole list is known. Other formats have no history.
        self.complete_from = complete_from
        self.by_operator = [change for change in self.changes if change.by_operator]
        self._by_card: dict[tuple[str, str], list[Change]] = defaultdict(list)
        for change in self.changes:
            self._by_card[change.format, change.card].append(change)

    def plus(self, changes: Iterable[Change]) -> "History":
        return History([*self._all, *changes], self.complete_from, self.checked_until)

    def of_format(self, format_key: str) -> list[Change]:
        return [change for change in self.changes if change.format == format_key]

    def of_card(self, format_key: str, card: Card) -> list[Change]:
        """The card's changes in one format, oldest first."""
        names = {card.name, card.faces[0].name}
        if (format_key, STICKERS_AND_ATTRACTIONS) in self._by_card and _brings_stickers(card):
            names.add(STICKERS_AND_ATTRACTIONS)
        changes = [change for name in names for change in self._by_card.get((format_key, name), ())]
        return sorted(changes, key=lambda change: (change.effective, change.by_operator))


def _brings_stickers(card: Card) -> bool:
    # Fatal Attraction's text holds its own name.
    texts = (f"{face.type_line} {face.text.replace(face.name, '')}" for face in card.faces)
    return any(map(_STICKER_TEXT.search, texts))


def load_history(folder: Path, pool: CardPool | None = None) -> History:
    """Read the ban files. Given the full pool, also reject any name that is not a card's."""
    changes: list[Change] = []
    complete_from, checked_until = {}, {}
    for path in sorted(folder.glob("*.toml")):
        file, key, found = _read(path), path.stem, []
        if start := file.complete_from:
            complete_from[key], checked_until[key] = start, file.checked_until
            found += [Change(key, *entry, start, dated=False) for entry in file.opening.entries()]
        for each in file.changes:
            day = each.effective
            found += [Change(key, *entry, day) for entry in each.entries()]
            found += [Change(key, card, Status.LEGAL, day, arrives=True) for card in each.arrivals]
        if pool is not None and (wrong := [c.card for c in found if _misspelt(c.card, pool)]):
            raise BanFileError(f"{path.name}: no card is named {'; '.join(wrong)}")
        changes += found
    return History(changes, complete_from, checked_until)


def _read(path: Path) -> _BanFile:
    if path.stem not in FORMATS:
        raise BanFileError(f"{path.name}: no format has the key {path.stem}")
    try:
        return toml.decode(path.read_bytes(), type=_BanFile)
    except DecodeError as error:
        raise BanFileError(f"{path.name}: {error}") from error


def _misspelt(name: str, pool: CardPool) -> bool:
    card = pool.get(name)
    return name != STICKERS_AND_ATTRACTIONS and not (
        card and name in (card.name, card.faces[0].name)
    )


@cache
def built_in_history() -> History:
    return load_history(DATA_DIR / "bans")
