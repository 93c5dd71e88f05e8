"""Defines what a registration sheet says."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from cards.decklists.model import Zone


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"


@dataclass(frozen=True)
class SheetCard:
    zone: Zone
    name: str
    quantity: int
    # This is False for a name that stands as it was typed, because it means no one card.
    known: bool = True


@dataclass(frozen=True)
class Sheet:
    """Holds one player's list. A field that is empty leaves a box to fill in by hand."""

    cards: Sequence[SheetCard]
    player: str = ""
    player_id: str = ""
    event: str = ""
    date: str = ""
    format: str = ""
    deck_name: str = ""
    unread_lines: Sequence[str] = ()
    # This is one line of small print, such as the verdict or the time of submission.
    note: str = ""

    def count(self, *zones: Zone) -> int:
        return sum(card.quantity for card in self.cards if card.zone in zones)


@dataclass(frozen=True)
class Labels:
    """Holds the sheet's own words, in the reader's language."""

    title: str
    player: str
    player_id: str
    initial: str
    event: str
    date: str
    deck_name: str
    zones: Mapping[Zone, str]
    deck_with_commander: str
    sideboard_with_companion: str
    unread_lines: str
    continued: str
    judge: str
    unknown_card_note: str
    missing_character_note: str
