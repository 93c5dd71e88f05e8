from tournaments.models.deck_check import DeckCheck, LateTally, Ruling
from tournaments.models.event import Event, ExportProgress
from tournaments.models.registration import Intervention, Registration, Revision

__all__ = [
    "DeckCheck",
    "Event",
    "ExportProgress",
    "Intervention",
    "LateTally",
    "Registration",
    "Revision",
    "Ruling",
]
