"""Checks passwords, for the site's login and the admin's alike."""

from typing import Any

from django.contrib.auth.backends import ModelBackend
from django.http import HttpRequest

from tcgsite.accounts.models import User
from tcgsite.accounts.slowdown import count_attempt, forget_failures


class SlowedBackend(ModelBackend):
    def authenticate(
        self,
        request: HttpRequest | None,
        username: str | None = None,
        password: str | None = None,
        **kwargs: Any,
    ) -> User | None:
        """An attempt that comes too soon raises `ValidationError`, which the login form shows."""
        if username is None or password is None:
            return None
        address = request.META.get("REMOTE_ADDR", "") if request else ""
        # Attempts count under the account's exact name, so no other account's login clears them.
        username = _as_registered(username)
        count_attempt(username, address)
        user = super().authenticate(request, username, password)
        if user:
            forget_failures(username, address)
        return user


def _as_registered(username: str) -> str:
    """Return the username as it was registered, since people forget its capitals."""
    matches = User.objects.filter(username__iexact=username).values_list("username", flat=True)
    if len(matches) == 1:
        return matches[0]
    return username if matches else username.lower()
