"""The penalties that judges gave, with what each was before a correction."""

from django.conf import settings
from django.db import models
from django.urls import reverse

from tournaments.labels import PENALTIES, infraction_name
from tournaments.models.deck_check import DeckCheck
from tournaments.models.registration import Registration


class PenaltyState(models.Model):
    # A section such as "IPG 2.5". Blank for a deck check's "Something else".
    infraction = models.CharField(max_length=16, blank=True)
    round = models.PositiveSmallIntegerField(null=True, blank=True)
    penalty = models.CharField(max_length=24, choices=PENALTIES)
    note = models.TextField(blank=True)
    # Given by mistake. It stays in the log and counts for nothing.
    is_void = models.BooleanField(default=False)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return f"{self.infraction_name}: {self.get_penalty_display()}"

    @property
    def infraction_name(self) -> str:
        return infraction_name(self.infraction)


class GivenPenalty(PenaltyState):
    registration = models.ForeignKey(Registration, models.CASCADE, related_name="penalties")
    deck_check = models.OneToOneField(DeckCheck, models.CASCADE, null=True, related_name="+")
    advised = models.CharField(max_length=24, choices=PENALTIES, blank=True)
    judge = models.ForeignKey(
        settings.AUTH_USER_MODEL, null=True, on_delete=models.SET_NULL, related_name="+"
    )
    at = models.DateTimeField()

    class Meta:
        ordering = ["-at", "-id"]

    def get_absolute_url(self) -> str:
        return reverse("tournaments:penalty", args=[self.registration.event.code, self.pk])


class PenaltyCorrection(PenaltyState):
    """The state that a correction replaced, with who made the correction and when."""

    given = models.ForeignKey(GivenPenalty, models.CASCADE, related_name="corrections")
    by = models.ForeignKey(
        settings.AUTH_USER_MODEL, null=True, on_delete=models.SET_NULL, related_name="+"
    )
    at = models.DateTimeField()

    class Meta:
        ordering = ["-id"]
