"""Filters for the tournament pages."""

import json
from datetime import datetime, timedelta

from django import template
from django.utils import timezone
from django.utils.html import format_html

from cards import wording
from cards.wording.house import house_rule_rows
from foundation.punctuation import separator
from tournaments import labels
from tournaments.desk import notices
from tournaments.events import publishing, qr, roles
from tournaments.events.schedule import zone_name
from tournaments.models import Event
from tournaments.reporting import results

register = template.Library()
register.filter("qr_image", qr.qr_image)
register.filter("publishing_version", publishing.version)
register.filter("organises", roles.is_organiser)
register.filter("is_in_top_cut", results.is_in_top_cut)
register.filter("desk_notices", notices.for_judge)
register.filter("pile_name", labels.pile_name)


@register.filter
def moment(value: datetime, pattern: str = "%H:%M") -> str:
    """A day and a time by the venue's clock, with the zone named."""
    local = timezone.localtime(value)
    day, time = wording.long_date(local.date()), local.strftime(pattern)
    clock = format_html('<span class="clock-time">{} {}</span>', time, zone_name(local))
    return format_html("{}{}{}", day, separator(", "), clock)


@register.filter
def house_rules_json(event: Event) -> str:
    """The event's own rules, for the live editor to send with each check."""
    confirmed = {"bans_confirmed": event.bans_confirmed} if event.bans_confirmed else {}
    rules = event.house_rules | confirmed
    return json.dumps(rules) if rules else ""


@register.filter
def house_rules(event: Event) -> list[tuple[str, str]]:
    return house_rule_rows(event.deck_format)


@register.filter
def stopwatch(taken: timedelta) -> str:
    minutes, seconds = divmod(int(taken.total_seconds()), 60)
    return f"{minutes}:{seconds:02}"
