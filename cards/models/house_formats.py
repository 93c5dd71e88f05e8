"""A format of an organiser's own."""

import secrets

from django.conf import settings
from django.db import models
from django.urls import reverse

# A house format's key starts with this, and goes wherever a built-in format's key does.
PREFIX = "house-"


def new_key() -> str:
    return PREFIX + secrets.token_hex(5)


class HouseFormat(models.Model):
    key = models.CharField(max_length=40, unique=True, default=new_key, editable=False)
    # Other people's decks and events may use it, so it outlives its owner's account.
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="house_formats"
    )
    name = models.CharField(max_length=100)
    base = models.CharField(max_length=40)
    # The rules are in the form that `cards.house.resolving.to_stored` writes.
    rules = models.JSONField()
    revision = models.PositiveIntegerField(default=1)

    class Meta:
        ordering = ["name", "pk"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("cards:format", args=[self.key])
