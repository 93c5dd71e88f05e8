"""A judge's check of one deck against its list."""

from datetime import timedelta

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from tournaments.desk.labels import OUTCOMES, PENALTIES
from tournaments.judging import tally
from tournaments.models.registration import Registration


class DeckCheck(models.Model):
    registration = models.ForeignKey(Registration, models.CASCADE, related_name="checks")
    revision = models.PositiveIntegerField()
    judge = models.ForeignKey(
        settings.AUTH_USER_MODEL, null=True, on_delete=models.SET_NULL, related_name="deck_checks"
    )
    started_at = models.DateTimeField()
    finished_at = models.DateTimeField(null=True, blank=True)
    # [zone, name, quantity] as the check began, so that no import or correction shifts the tally.
    cards = models.JSONField()
    verdict = models.CharField(max_length=16)
    # The copies counted of each of `cards`, and each zone's notes of other cards.
    counts = models.JSONField()
    extras = models.JSONField(default=dict, blank=True)
    outcome = models.CharField(max_length=24, choices=OUTCOMES, blank=True)
    penalty = models.CharField(max_length=24, choices=PENALTIES, blank=True)
    note = models.TextField(blank=True)
    ruled_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, null=True, blank=True, on_delete=models.SET_NULL, related_name="+"
    )

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return f"{self.registration} ({self.started_at:%Y-%m-%d %H:%M})"

    def get_absolute_url(self) -> str:
        return reverse("tournaments:check", args=[self.registration.event.code, self.pk])

    @property
    def listed(self) -> list[tally.Copies]:
        return [tally.Copies(*card) for card in self.cards]

    @property
    def findings(self) -> tally.Findings:
        return tally.compare(self.listed, self.counts, self.extras)

    @property
    def time_taken(self) -> timedelta:
        return (self.finished_at or timezone.now()) - self.started_at

    @property
    def extension_minutes(self) -> int:
        return tally.extension_minutes(self.time_taken)
