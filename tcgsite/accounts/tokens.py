"""Issues API tokens and finds their owners."""

import hashlib
import secrets

from django.utils import timezone

from tcgsite.accounts.models import ApiToken, User


def issue_token(user: User, name: str) -> str:
    secret = f"dw_{secrets.token_urlsafe(32)}"
    ApiToken.objects.create(user=user, name=name, digest=_digest(secret), prefix=secret[:8])
    return secret


def use_token(secret: str) -> ApiToken | None:
    """Return the token if its account is active. Its use is noted at most once a day."""
    tokens = ApiToken.objects.filter(digest=_digest(secret))
    token = tokens.filter(user__is_active=True).select_related("user").first()
    today = timezone.localdate()
    if token and token.last_used != today:
        tokens.update(last_used=today)
    return token


def _digest(secret: str) -> str:
    # A fast hash is enough: 256 random bits cannot be guessed as a password can.
    return hashlib.sha256(secret.encode()).hexdigest()
