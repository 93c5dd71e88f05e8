from cards.models.announcements import AnnouncedBan, HallOfFameEntry
from cards.models.decks import Deck, DeckRevision
from cards.models.editions import CardRow, CatalogueStamp, Edition, PoolPart
from cards.models.import_runs import ImportRun
from cards.models.rulings import RulingRow, RulingSet

__all__ = [
    "AnnouncedBan",
    "CardRow",
    "CatalogueStamp",
    "Deck",
    "DeckRevision",
    "Edition",
    "HallOfFameEntry",
    "ImportRun",
    "PoolPart",
    "RulingRow",
    "RulingSet",
]
