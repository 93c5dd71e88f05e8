"""Slows repeated failed logins. The counts are in the database, so all servers agree.

An address is never slowed as a whole, because a venue's players share one.
"""

import math
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import ngettext

from tcgsite.accounts.models import LoginFailures

SLOWED = "slowed"
_FIRST_WAIT = timedelta(seconds=15)
_MEMORY = timedelta(days=1)
_ALL_ADDRESSES = "all"


@dataclass(frozen=True)
class _Limit:
    free_attempts: int
    longest_wait: timedelta

    def next_attempt(self, failures: LoginFailures) -> datetime | None:
        if failures.count < self.free_attempts:
            return None
        doublings = min(failures.count - self.free_attempts, 10)
        return failures.latest + min(_FIRST_WAIT * (1 << doublings), self.longest_wait)


_FROM_ONE_ADDRESS = _Limit(5, timedelta(minutes=15))
# This limit is looser, since anyone can trigger it for someone else's account.
_FROM_ALL_ADDRESSES = _Limit(30, timedelta(minutes=1))


def count_attempt(username: str, address: str) -> None:
    """Count an attempt as failed, or refuse it if it comes too soon.

    Counting before the password is checked keeps parallel guesses from slipping through.
    """
    now = timezone.now()
    LoginFailures.objects.filter(latest__lt=now - _MEMORY).delete()
    limits = {_ALL_ADDRESSES: _FROM_ALL_ADDRESSES, _hashed(address): _FROM_ONE_ADDRESS}
    with transaction.atomic():
        for key, limit in limits.items():
            failures, _ = LoginFailures.objects.select_for_update().get_or_create(
                username=_hashed(username), address=key, defaults={"latest": now}
            )
            allowed = limit.next_attempt(failures)
            if allowed and allowed > now:
                raise _too_soon(allowed - now)
            failures.count += 1
            failures.latest = now
            failures.save()


def forget_failures(username: str, address: str) -> None:
    """Clear the count after a correct password. Attempts from other addresses stay slowed."""
    LoginFailures.objects.filter(
        username=_hashed(username), address__in=[_ALL_ADDRESSES, _hashed(address)]
    ).delete()


def _too_soon(wait: timedelta) -> ValidationError:
    seconds = math.ceil(wait.total_seconds())
    if seconds < 120:
        count = seconds
        message = ngettext(
            "Too many wrong passwords. Try again in %(count)d second.",
            "Too many wrong passwords. Try again in %(count)d seconds.",
            count,
        )
    else:
        count = math.ceil(seconds / 60)
        message = ngettext(
            "Too many wrong passwords. Try again in %(count)d minute.",
            "Too many wrong passwords. Try again in %(count)d minutes.",
            count,
        )
    return ValidationError(message, code=SLOWED, params={"count": count})


def _hashed(text: str) -> str:
    return salted_hmac(__name__, text, algorithm="sha256").hexdigest()
