"""The sends that `foundation.saving.repeats` has acted on."""

from django.db import models
from django.utils import timezone


class SentForm(models.Model):
    digest = models.CharField(max_length=64, primary_key=True)
    result = models.BigIntegerField(null=True)
    at = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return self.digest
