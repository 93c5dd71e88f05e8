"""Stores what `foundation.saving` has to remember between requests."""

from django.db import models
from django.utils import timezone


class StoredAnswer(models.Model):
    """The answer to one send of a form. See `foundation.saving.answers`."""

    digest = models.CharField(max_length=64, primary_key=True)
    # This is null while the send is in flight.
    encrypted = models.BinaryField(null=True)
    at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return self.digest


class PendingErasure(models.Model):
    """A deletion of personal data, of which SQLite's files may still hold copies."""

    requested_at = models.DateTimeField(default=timezone.now)
    is_rewritten = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.requested_at.isoformat()
