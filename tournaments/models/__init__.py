from tournaments.models.deck_check import DeckCheck, LateTally, Ruling
from tournaments.models.event import Event, ExportProgress
from tournaments.models.penalty import GivenPenalty, PenaltyCorrection
from tournaments.models.registration import CardIndex, Intervention, Registration, Revision
from tournaments.models.seating import NameChoice, Paste, Seat
from tournaments.models.team import Team

__all__ = [
    "CardIndex",
    "DeckCheck",
    "Event",
    "ExportProgress",
    "GivenPenalty",
    "Intervention",
    "LateTally",
    "NameChoice",
    "Paste",
    "PenaltyCorrection",
    "Registration",
    "Revision",
    "Ruling",
    "Seat",
    "Team",
]
