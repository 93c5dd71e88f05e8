"""A summary of a deck check, which is worked out again whenever its log gains an entry."""

from datetime import timedelta

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from tournaments.labels import OUTCOMES, PENALTIES
from tournaments.models.registration import Registration


class _NotDiscarded(models.Manager["DeckCheck"]):
    def get_queryset(self) -> models.QuerySet["DeckCheck"]:
        return super().get_queryset().filter(is_discarded=False)


class DeckCheck(models.Model):
    registration = models.ForeignKey(Registration, models.CASCADE, related_name="checks")
    # This is the ID of the entry that started the check.
    key = models.CharField(max_length=40)
    revision = models.PositiveIntegerField()
    judge = models.ForeignKey(
        settings.AUTH_USER_MODEL, null=True, on_delete=models.SET_NULL, related_name="deck_checks"
    )
    round = models.PositiveSmallIntegerField(null=True, blank=True)
    table = models.PositiveIntegerField(null=True, blank=True)
    started_at = models.DateTimeField()
    finished_at = models.DateTimeField(null=True, blank=True)
    verdict = models.CharField(max_length=16)
    outcome = models.CharField(max_length=24, choices=OUTCOMES, blank=True)
    penalty = models.CharField(max_length=24, choices=PENALTIES, blank=True)
    note = models.TextField(blank=True)
    ruled_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, null=True, blank=True, on_delete=models.SET_NULL, related_name="+"
    )

    # The row stays, since a colleague's phone may still hold counts for it.
    is_discarded = models.BooleanField(default=False, editable=False)

    objects = _NotDiscarded()
    with_discarded = models.Manager["DeckCheck"]()

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return f"{self.registration} ({self.started_at:%Y-%m-%d %H:%M})"

    def get_absolute_url(self) -> str:
        return reverse("tournaments:check", args=[self.registration.event.code, self.pk])

    @property
    def time_taken(self) -> timedelta:
        return (self.finished_at or timezone.now()) - self.started_at
