"""Stores what the processes of one site have to know about each other."""

from django.db import models


class RequestCount(models.Model):
    """Counts one caller's requests against one rate limit, in one window of time."""

    key = models.CharField(max_length=64, primary_key=True)
    count = models.PositiveBigIntegerField()
    ends = models.PositiveBigIntegerField(db_index=True, help_text="Unix time")

    def __str__(self) -> str:
        return f"{self.count} requests"


class SecretKeyDigest(models.Model):
    """Recognises the secret key of the instance that started last, without giving it away."""

    digest = models.CharField(max_length=64)

    def __str__(self) -> str:
        return self.digest
