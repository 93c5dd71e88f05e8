"""A team in an event."""

from django.db import models

from tournaments.models.event import Event


class Team(models.Model):
    """Its members are confirmed as teammates. Several teams may have the same name."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="teams")
    name = models.CharField(max_length=100)
    name_key = models.TextField(editable=False)
    # This is the secret in the team's link.
    code = models.CharField(max_length=32, db_index=True, editable=False)
    # The staff have confirmed that this is the team that its name stands for.
    confirmed_by_staff = models.BooleanField(default=False, editable=False)

    def __str__(self) -> str:
        return self.name
