"""A summary of a penalty, which is worked out again whenever its player's log gains an entry."""

from django.conf import settings
from django.db import models
from django.urls import reverse

from foundation.punctuation import colon
from tournaments.labels import PENALTIES, infraction_name
from tournaments.models.deck_check import DeckCheck
from tournaments.models.player import Player
from tournaments.models.registration import Registration


class GivenPenalty(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, related_name="penalties")
    # This repeats the player's registration, if they have one.
    registration = models.ForeignKey(
        Registration, models.CASCADE, null=True, related_name="penalties"
    )
    # This is the ID of the entry that gave the penalty, or the key of the check that ruled it.
    key = models.CharField(max_length=40, db_index=True)
    deck_check = models.ForeignKey(DeckCheck, models.CASCADE, null=True, related_name="+")
    # This is a section such as "IPG 2.5". It is blank for a deck check's "Something else".
    infraction = models.CharField(max_length=16, blank=True)
    round = models.PositiveSmallIntegerField(null=True, blank=True)
    penalty = models.CharField(max_length=24, choices=PENALTIES)
    advised = models.CharField(max_length=24, choices=PENALTIES, blank=True)
    note = models.TextField(blank=True)
    # A penalty that was given by mistake stays in the log and counts for nothing.
    is_void = models.BooleanField(default=False)
    correction_count = models.PositiveIntegerField(default=0)
    judge = models.ForeignKey(
        settings.AUTH_USER_MODEL, null=True, on_delete=models.SET_NULL, related_name="+"
    )
    at = models.DateTimeField()

    class Meta:
        ordering = ["-at", "-id"]

    def __str__(self) -> str:
        return f"{self.infraction_name}{colon()}{self.get_penalty_display()}"

    def get_absolute_url(self) -> str:
        return reverse("tournaments:penalty", args=[self.player.event.code, self.pk])

    @property
    def infraction_name(self) -> str:
        return infraction_name(self.infraction)
