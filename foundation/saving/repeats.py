"""A reload or a double tap does not repeat an action.

Each form that is shown carries a new random key, `{{ once_field }}`. The first send with a key and
its content does the work, and any other gets the first one's result.
"""

import json
import secrets
from collections.abc import Callable
from datetime import timedelta

from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.html import format_html

from foundation.models import SentForm

FIELD = "once"
_REMEMBERED_FOR = timedelta(days=30)
_CHANGES_BY_ITSELF = ("csrfmiddlewaretoken",)


def once_field(request: HttpRequest) -> dict[str, Callable[[], str]]:
    """A context processor."""
    markup = '<input type="hidden" name="{}" value="{}">'
    return {"once_field": lambda: format_html(markup, FIELD, secrets.token_hex(16))}


def secret_for(request: HttpRequest) -> str:
    """A secret that only this site can make again, and only from the same send of the same form."""
    if not request.POST.get(FIELD):
        return secrets.token_hex(32)
    sent = sorted(item for item in request.POST.lists() if item[0] not in _CHANGES_BY_ITSELF)
    text = json.dumps([request.user.pk, request.path, sent])
    return salted_hmac(__name__, text, algorithm="sha256").hexdigest()


def once(secret: str, action: Callable[[], int | None]) -> int | None:
    """Run the action, unless it has run for this secret. It returns the id of what it made."""
    digest = salted_hmac(__name__, secret, algorithm="sha256").hexdigest()
    with transaction.atomic():
        sent, is_first = SentForm.objects.get_or_create(digest=digest)
        if is_first:
            SentForm.objects.filter(at__lt=timezone.now() - _REMEMBERED_FOR).delete()
            sent.result = action()
            sent.save(update_fields=["result"])
    return sent.result
