"""A judge's check of one deck against its list."""

from datetime import timedelta

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from cards import catalogue
from cards.legality.formats import FORMATS
from cards.legality.pool.card_pool import CardPool
from tournaments.judging import tally
from tournaments.labels import OUTCOMES, PENALTIES
from tournaments.models.registration import Registration


class KeptChecks(models.Manager["DeckCheck"]):
    def get_queryset(self) -> models.QuerySet["DeckCheck"]:
        return super().get_queryset().filter(is_discarded=False)


class DeckCheck(models.Model):
    registration = models.ForeignKey(Registration, models.CASCADE, related_name="checks")
    revision = models.PositiveIntegerField()
    judge = models.ForeignKey(
        settings.AUTH_USER_MODEL, null=True, on_delete=models.SET_NULL, related_name="deck_checks"
    )
    round = models.PositiveSmallIntegerField(null=True, blank=True)
    table = models.PositiveIntegerField(null=True, blank=True)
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

    # The row stays, since a colleague's phone may still hold counts for it.
    is_discarded = models.BooleanField(default=False, editable=False)

    objects = KeptChecks()
    with_discarded = models.Manager["DeckCheck"]()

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
        return tally.compare(self.listed, self.counts, self.extras, self.pool)

    @property
    def pool(self) -> CardPool:
        return catalogue.current().pools[FORMATS[self.registration.event.format].game]

    @property
    def time_taken(self) -> timedelta:
        return (self.finished_at or timezone.now()) - self.started_at


class Ruling(models.Model):
    """One state of a check's outcome. The check repeats the newest."""

    deck_check = models.ForeignKey(DeckCheck, models.CASCADE, related_name="rulings")
    outcome = models.CharField(max_length=24, choices=OUTCOMES)
    penalty = models.CharField(max_length=24, choices=PENALTIES, blank=True)
    note = models.TextField(blank=True)
    by = models.ForeignKey(
        settings.AUTH_USER_MODEL, null=True, on_delete=models.SET_NULL, related_name="+"
    )
    at = models.DateTimeField()

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return self.get_outcome_display()


class LateTally(models.Model):
    """A judge's counts that came after the check was finished, or that a colleague's contradict."""

    deck_check = models.ForeignKey(DeckCheck, models.CASCADE, related_name="late_tallies")
    judge = models.ForeignKey(
        settings.AUTH_USER_MODEL, null=True, on_delete=models.SET_NULL, related_name="+"
    )
    # By row and by zone, as in the check.
    counts = models.JSONField(default=dict)
    extras = models.JSONField(default=dict)

    def __str__(self) -> str:
        return f"{self.judge} on {self.deck_check}"

    @property
    def rows(self) -> list[tuple[tally.Copies, int, int]]:
        """Each card with this judge's count and the stored one."""
        listed, stored = self.deck_check.listed, self.deck_check.counts
        return [(listed[int(row)], n, stored[int(row)]) for row, n in self.counts.items()]
