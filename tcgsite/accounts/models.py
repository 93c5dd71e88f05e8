"""Accounts, their API tokens, and the count of failed logins."""

from typing import Any

from django.contrib.auth.models import AbstractUser
from django.db import models, transaction


class User(AbstractUser):
    _is_checking_password = False

    def save(self, **options: Any) -> None:
        """A new password ends the API tokens, since an intruder may have made some."""
        fields = options.get("update_fields")
        saves_password = fields is None or "password" in fields
        with transaction.atomic():
            if self.pk and saves_password and not self._is_checking_password:
                self.api_tokens.exclude(user__password=self.password).delete()
            super().save(**options)

    def check_password(self, raw_password: str | None) -> bool:
        """Django may save a stronger hash of the same password here, which ends no token."""
        self._is_checking_password = True
        try:
            return super().check_password(raw_password)
        finally:
            self._is_checking_password = False


class ApiToken(models.Model):
    """The token itself is shown once and never stored."""

    user = models.ForeignKey(User, models.CASCADE, related_name="api_tokens")
    name = models.CharField(max_length=100)
    digest = models.CharField(max_length=64, unique=True)
    # These are the token's first characters, by which its owner can tell it from the others.
    prefix = models.CharField(max_length=8)
    created = models.DateTimeField(auto_now_add=True)
    last_used = models.DateField(null=True, blank=True)

    class Meta:
        ordering = ["-created", "-pk"]
        verbose_name = "API token"

    def __str__(self) -> str:
        return f"{self.name} ({self.prefix}…)"


class LoginFailures(models.Model):
    """Wrong passwords in a row for one username, from one address or from all.

    Both are stored as keyed hashes: people type passwords into the username box.
    """

    username = models.CharField(max_length=64)
    address = models.CharField(max_length=64)
    count = models.PositiveIntegerField(default=0)
    latest = models.DateTimeField(db_index=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["username", "address"], name="one_count_of_failures")
        ]

    def __str__(self) -> str:
        return f"{self.count} failed logins"
