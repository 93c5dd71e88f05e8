from cards.models.announcements import (
    AnnouncedBan,
    AnnouncedRotation,
    BanConfirmation,
    HallOfFameEntry,
)
from cards.models.combos import ComboSet
from cards.models.decks import Deck, DeckRevision
from cards.models.editions import CardRow, DataVersion, Edition, PoolPart
from cards.models.history import LastImport, ObservedChange
from cards.models.house_formats import HouseFormat
from cards.models.import_runs import Download, ImportRun
from cards.models.rulings import RulingRow, RulingSet

__all__ = [
    "AnnouncedBan",
    "AnnouncedRotation",
    "BanConfirmation",
    "CardRow",
    "ComboSet",
    "DataVersion",
    "Deck",
    "DeckRevision",
    "Download",
    "Edition",
    "HallOfFameEntry",
    "HouseFormat",
    "ImportRun",
    "LastImport",
    "ObservedChange",
    "PoolPart",
    "RulingRow",
    "RulingSet",
]
