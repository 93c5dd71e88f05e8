"""Shows that an event's lists are being checked again."""

from typing import Any

from django import template
from django.db.models import Count, Q

from tournaments.models import Event
from tournaments.registrations.verdicts import PENDING

register = template.Library()


@register.simple_tag
def recheck_progress(event: Event) -> dict[str, Any] | None:
    """Count the lists that have their verdict, unless all have."""
    counts = event.registrations.active().aggregate(
        total=Count("pk"), done=Count("pk", filter=~Q(verdict=PENDING))
    )
    return counts if counts["done"] < counts["total"] else None


@register.filter
def is_pending(verdict: str) -> bool:
    return verdict == PENDING
