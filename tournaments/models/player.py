"""A player of an event, with or without a list."""

from django.db import models

from tournaments.models.event import Event
from tournaments.models.registration import Registration


class Player(models.Model):
    """Each registration has one record, and so has each enrolled or seated name without a list.

    When such a name's list comes, its record is linked to that of the list and not merged with it,
    so that undoing a wrong match takes the name's penalties back as well.
    """

    event = models.ForeignKey(Event, models.CASCADE, related_name="players", db_index=False)
    registration = models.OneToOneField(
        Registration, models.CASCADE, null=True, related_name="record"
    )
    same_as = models.ForeignKey("self", models.CASCADE, null=True, related_name="linked")
    name = models.CharField(max_length=100)
    player_id = models.CharField(max_length=100, blank=True)
    # This is false for a withdrawn or repeated list, and for a name that is no longer pasted.
    is_present = models.BooleanField(default=True)
    # This is the desk's version at the last change, by which a phone fetches only what is new.
    version = models.PositiveBigIntegerField(default=0)
    # This stands for what the record was last brought up to date with.
    source = models.CharField(max_length=48, blank=True, editable=False)

    class Meta:
        indexes = [models.Index(fields=["event", "version", "id"], name="players_by_change")]

    def __str__(self) -> str:
        return self.name

    @property
    def main(self) -> "Player":
        """The record under which this player's checks and penalties are shown."""
        return self.same_as or self
