"""An event and its staff."""

import secrets
from datetime import datetime
from zoneinfo import ZoneInfo

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from cards.house.resolving import from_stored
from cards.legality.formats import FORMATS, Format, with_house_rules
from cards.wording import format_name
from foundation.requests.arrival import GRACE
from tournaments.judging.policy import Level
from tournaments.labels import LEVELS

# Read off a poster and typed on a phone: no look-alikes, and no vowels to spell words with.
_CODE_ALPHABET = "23456789BCDFGHJKMNPQRSTVWXZ"
_CODE_LENGTH = 7


def new_code() -> str:
    return "".join(secrets.choice(_CODE_ALPHABET) for _ in range(_CODE_LENGTH))


class Event(models.Model):
    code = models.CharField(max_length=16, unique=True, default=new_code, editable=False)
    name = models.CharField(max_length=200)
    format = models.CharField(max_length=40)
    date = models.DateField()
    deadline = models.DateTimeField()
    time_zone = models.CharField(max_length=64, default="UTC")
    level = models.CharField(max_length=16, choices=LEVELS, default=Level.COMPETITIVE.value)
    house_bans = models.JSONField(default=list, blank=True)
    # Its own copy, so that a change to a saved house format does not change the event.
    house_rules = models.JSONField(default=dict, blank=True)
    # The organiser's `Confirmation` that they have checked the bans, or {}.
    bans_confirmed = models.JSONField(default=dict, blank=True, editable=False)
    team_size = models.PositiveSmallIntegerField(default=1)
    place = models.CharField(max_length=200, blank=True)
    description = models.TextField(blank=True)
    published = models.BooleanField(default=False)
    # The last rank whose list is published; None publishes all.
    publish_top = models.PositiveIntegerField(null=True, blank=True)
    # The last rank of the players who may read each other's lists.
    top_cut = models.PositiveIntegerField(null=True, blank=True)
    # This counts the changes to the three fields above, so that a stale page is always noticed.
    publishing_revision = models.PositiveIntegerField(default=0, editable=False)
    # The players' lists are not the organiser's to take along when they close their account.
    organiser = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        null=True,
        on_delete=models.SET_NULL,
        related_name="organised_events",
    )
    judges = models.ManyToManyField(
        settings.AUTH_USER_MODEL, blank=True, related_name="judged_events"
    )
    # Judges who may also change the event.
    co_organisers = models.ManyToManyField(settings.AUTH_USER_MODEL, blank=True, related_name="+")
    invitation_hash = models.CharField(max_length=64, blank=True, db_index=True, editable=False)

    # When a rate limit last turned a player away, and until when the staff have lifted the limits.
    refused_at = models.DateTimeField(null=True, editable=False)
    limits_lifted_until = models.DateTimeField(null=True, editable=False)

    class Meta:
        ordering = ["-date", "-id"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("tournaments:event", args=[self.code])

    @property
    def deck_format(self) -> Format:
        return with_house_rules(FORMATS[self.format], from_stored(self.house_rules))

    @property
    def format_key(self) -> str:
        """That of the saved house format, if the event uses one."""
        return str(self.house_rules.get("key", self.format))

    @property
    def format_name(self) -> str:
        return self.house_rules.get("name") or format_name(self.format)

    @property
    def takes_pools(self) -> bool:
        return "limited_pool" in FORMATS[self.format].checks

    @property
    def has_teams(self) -> bool:
        return self.team_size > 1

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    def is_open_at(self, moment: datetime) -> bool:
        return moment < self.deadline + GRACE

    @property
    def is_open(self) -> bool:
        return self.is_open_at(timezone.now())

    @property
    def lists_are_public(self) -> bool:
        """Moving the deadline ahead hides published lists, as rivals could react to them."""
        return self.published and not self.is_open


class ExportProgress(models.Model):
    """How far a long download is, where any worker can tell the page that waits for it."""

    job = models.CharField(max_length=64, primary_key=True)
    event = models.ForeignKey(Event, models.CASCADE, related_name="+")
    percent = models.PositiveSmallIntegerField(default=0)

    def __str__(self) -> str:
        return f"{self.percent}%"
