"""Stored decks. They hold text, never card rows, so no import can change them."""

from django.conf import settings
from django.db import models
from django.urls import reverse

from cards.legality.report import Report
from foundation.saving.versions import version_of

MAX_NAME_LENGTH = 200


class Deck(models.Model):
    """`format` and `decklist` repeat the revision that `revision` numbers, which is the latest."""

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="decks")
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    format = models.CharField(max_length=40)
    decklist = models.TextField()
    revision = models.PositiveIntegerField(default=1)
    # The secret part of the share link; empty while the deck is private.
    share_key = models.CharField(max_length=32, blank=True, editable=False)
    created = models.DateTimeField(auto_now_add=True)
    updated = models.DateTimeField(auto_now=True)

    class Meta:
        ordering = ["-updated", "-pk"]
        constraints = [
            models.UniqueConstraint(
                fields=["share_key"], condition=~models.Q(share_key=""), name="one_deck_a_share_key"
            )
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("cards:deck", args=[self.pk])

    @property
    def sharing_version(self) -> str:
        return version_of(self.share_key)

    @property
    def share_path(self) -> str:
        return reverse("cards:shared_deck", args=[self.share_key]) if self.share_key else ""


class DeckRevision(models.Model):
    """One save: the text as it was sent, and the report given then. Never rewritten."""

    deck = models.ForeignKey(Deck, models.CASCADE, related_name="revisions")
    number = models.PositiveIntegerField()
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    format = models.CharField(max_length=40)
    decklist = models.TextField()
    report = models.JSONField()
    restored_from = models.PositiveIntegerField(null=True, blank=True)
    created = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-number"]
        constraints = [
            models.UniqueConstraint(fields=["deck", "number"], name="one_deck_revision_a_number")
        ]

    def __str__(self) -> str:
        return f"{self.name}, revision {self.number}"

    @property
    def report_given(self) -> Report:
        return Report.from_stored(self.report)
