"""Notices instances that share a database but not a secret key."""

from django.utils.crypto import salted_hmac

from tcgsite.models import SecretKeyDigest


def key_has_changed() -> bool:
    """Record this instance's key, and return whether the last one to start had another."""
    digest = salted_hmac(__name__, "", algorithm="sha256").hexdigest()
    last, _ = SecretKeyDigest.objects.get_or_create(pk=1, defaults={"digest": digest})
    if last.digest == digest:
        return False
    SecretKeyDigest.objects.update(digest=digest)
    return True
