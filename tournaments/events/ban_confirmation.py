"""An organiser's word that the bans of their event's format are complete up to a day."""

from datetime import date

from msgspec import convert, to_builtins

from cards.legality.history.confirmations import Confirmation
from tournaments.models import Event


def confirmation_of(event: Event) -> Confirmation | None:
    """The event's confirmation, unless it was given for a format that the event has since left."""
    stored = event.bans_confirmed
    return convert(stored, Confirmation) if stored.get("format") == event.format else None


def confirm_bans(event: Event, until: date, name: str) -> None:
    event.bans_confirmed = to_builtins(Confirmation(event.format, until, "organiser", name))
    event.save(update_fields=["bans_confirmed"])


def withdraw_confirmation(event: Event) -> None:
    event.bans_confirmed = {}
    event.save(update_fields=["bans_confirmed"])
