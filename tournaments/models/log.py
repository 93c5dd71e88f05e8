"""The desk's log, which is the only record of what judges did."""

import msgspec
from django.conf import settings
from django.db import models

from tournaments.judging.entries import Action, Entry
from tournaments.models.deck_check import DeckCheck
from tournaments.models.event import Event
from tournaments.models.penalty import GivenPenalty
from tournaments.models.player import Player


class Desk(models.Model):
    """Whatever changes an event's players, seats or log holds the lock on this row."""

    event = models.OneToOneField(Event, models.CASCADE, primary_key=True, related_name="+")
    # This rises with each change of a player.
    version = models.PositiveBigIntegerField(default=0)
    # These are digests of the roster that the players agree with, and of the newest pairings.
    roster_version = models.CharField(max_length=16, blank=True)
    tables_version = models.CharField(max_length=16, blank=True)

    def __str__(self) -> str:
        return str(self.event)

    @classmethod
    def locked(cls, event: Event) -> "Desk":
        return cls.objects.select_for_update().get_or_create(event=event)[0]


class LogEntry(models.Model):
    """A stored `judging.entries.Entry`, which explains the fields. Its `number` is the row's ID."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="entries")
    event = models.ForeignKey(Event, models.CASCADE, related_name="+", db_index=False)
    key = models.CharField(max_length=40)
    subject = models.CharField(max_length=40)
    action = models.JSONField()
    judge = models.ForeignKey(
        settings.AUTH_USER_MODEL, null=True, on_delete=models.SET_NULL, related_name="+"
    )
    at = models.DateTimeField()
    round = models.PositiveSmallIntegerField(null=True)
    phone = models.CharField(max_length=40)
    place = models.PositiveBigIntegerField()
    seen = models.PositiveBigIntegerField()
    advised = models.CharField(max_length=24, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["event", "key"], name="one_entry_a_key")]

    def __str__(self) -> str:
        return self.key

    def as_entry(self) -> Entry[Action]:
        return Entry(
            id=self.key,
            subject=self.subject,
            action=msgspec.convert(self.action, Action),
            judge=self.judge_id,
            at=self.at,
            round=self.round,
            phone=self.phone,
            place=self.place,
            number=self.pk,
            seen=self.seen,
            advised=self.advised,
        )


class Notice(models.Model):
    """A copy of a `judging.notices.Notice` for one judge, so that any page finds it quickly."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="notices")
    judge = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    kind = models.CharField(max_length=24)
    deck_check = models.ForeignKey(DeckCheck, models.CASCADE, null=True, related_name="+")
    given = models.ForeignKey(GivenPenalty, models.CASCADE, null=True, related_name="+")

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return self.kind
