"""What an event's staff learn of the rate limits, and how they lift them."""

from datetime import timedelta

from django.utils import timezone

from tournaments.events import tokens
from tournaments.models import Event

LIFTED_FOR = timedelta(hours=12)
SHOWN_FOR = timedelta(minutes=15)
_NOTED_EVERY = timedelta(seconds=10)


def lets_through(code: str, token: str) -> bool:
    """Return whether the staff have lifted the limits. If not, record the refusal for them."""
    if not (code or token):
        return False
    own = {"code": code.upper()} if code else {"registrations__token_hash": tokens.hashed(token)}
    if (event := Event.objects.filter(**own).first()) is None:
        return False
    now = timezone.now()
    if not is_lifted(event) and (event.refused_at is None or now - event.refused_at > _NOTED_EVERY):
        Event.objects.filter(pk=event.pk).update(refused_at=now)
    return is_lifted(event)


def is_lifted(event: Event) -> bool:
    return event.limits_lifted_until is not None and timezone.now() < event.limits_lifted_until


def is_refusing(event: Event) -> bool:
    recently = event.refused_at is not None and timezone.now() - event.refused_at < SHOWN_FOR
    return recently and not is_lifted(event)


def lift(event: Event) -> None:
    Event.objects.filter(pk=event.pk).update(limits_lifted_until=timezone.now() + LIFTED_FOR)
