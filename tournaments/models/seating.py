"""What was pasted from the pairing program, and whom each name stands for."""

from django.conf import settings
from django.db import models

from tournaments.judging.pasting.model import Kind, Named
from tournaments.models.event import Event
from tournaments.models.player import Player
from tournaments.models.registration import Registration


class Paste(models.Model):
    """An event's enrolment, its standings, or one round's pairings."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="pastes")
    kind = models.CharField(max_length=16, choices=[(each.value, each.value) for each in Kind])
    # This is 0 except for pairings.
    round = models.PositiveSmallIntegerField(default=0)
    by = models.ForeignKey(
        settings.AUTH_USER_MODEL, null=True, on_delete=models.SET_NULL, related_name="+"
    )
    at = models.DateTimeField()
    # A round begins with its first paste, however often that is replaced.
    first_at = models.DateTimeField(null=True)
    # This is the version of the roster with which the seats were last matched.
    roster_version = models.CharField(max_length=16, blank=True, editable=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["event", "kind", "round"], name="one_paste_a_round")
        ]

    def __str__(self) -> str:
        return f"{self.kind} {self.round or ''}".strip()

    @property
    def version(self) -> str:
        return self.at.isoformat()


class Seat(models.Model):
    # With an index on this alone, PostgreSQL reads all of a new paste's seats for each player.
    paste = models.ForeignKey(Paste, models.CASCADE, related_name="seats", db_index=False)
    # The table or the rank. A bye and an enrolled player have none.
    number = models.PositiveIntegerField(null=True)
    name = models.CharField(max_length=100)
    player_id = models.CharField(max_length=100, blank=True)
    points = models.PositiveIntegerField(null=True)
    # Erasing a player takes their name along.
    registration = models.ForeignKey(Registration, models.CASCADE, null=True, related_name="seats")
    # A name that was once without a list has a record of its own.
    record = models.ForeignKey(Player, models.CASCADE, null=True, related_name="seats")
    is_chosen = models.BooleanField(default=False)
    # The newest registration when a judge said that this name is none of them.
    refused_up_to = models.PositiveBigIntegerField(default=0)

    class Meta:
        ordering = ["id"]
        indexes = [models.Index(fields=["paste", "registration"], name="seats_by_player")]

    def __str__(self) -> str:
        return self.name

    @property
    def named(self) -> Named:
        return Named(self.name, self.player_id, self.points)


class NameChoice(models.Model):
    """A judge has said which registration a pasted name means."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="name_choices")
    key = models.TextField()
    registration = models.ForeignKey(Registration, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["event", "key"], name="one_choice_a_name")]

    def __str__(self) -> str:
        return self.key
