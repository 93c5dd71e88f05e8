"""The secrets in private links. The database holds only their hashes."""

import hashlib
import json
import secrets

from django.utils.crypto import salted_hmac

_TOKEN_BYTES = 16


def new_token() -> str:
    return secrets.token_hex(_TOKEN_BYTES)


def derived_token(*parts: str) -> str:
    """Return a token that only this site can make again, and only from the same parts."""
    # The salt must stay as it is: tokens that were handed out depend on it.
    mac = salted_hmac("tournaments.links", json.dumps(parts), algorithm="sha256")
    return mac.digest()[:_TOKEN_BYTES].hex()


def hashed(*parts: str) -> str:
    """Tokens are too random to guess, so a fast hash with no salt is enough."""
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()
