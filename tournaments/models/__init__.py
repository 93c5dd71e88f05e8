from tournaments.models.deck_check import DeckCheck
from tournaments.models.event import Event, ExportProgress
from tournaments.models.log import Desk, LogEntry, Notice
from tournaments.models.penalty import GivenPenalty
from tournaments.models.player import Player
from tournaments.models.registration import CardIndex, Intervention, Registration, Revision
from tournaments.models.seating import NameChoice, Paste, Seat
from tournaments.models.team import Team

__all__ = [
    "CardIndex",
    "DeckCheck",
    "Desk",
    "Event",
    "ExportProgress",
    "GivenPenalty",
    "Intervention",
    "LogEntry",
    "NameChoice",
    "Notice",
    "Paste",
    "Player",
    "Registration",
    "Revision",
    "Seat",
    "Team",
]
