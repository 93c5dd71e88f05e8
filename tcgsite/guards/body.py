"""Refuses oversized bodies before anything parses them, and reads large forms in little memory."""

from collections.abc import Callable, Mapping
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase

from cards.importing import uploads
from tcgsite.guards.forms import read_form
from tcgsite.responses import errors

LARGE_FORM_BYTES = 100_000


def largest_body(environ: Mapping[str, Any]) -> int:
    """Return the size limit, which is higher only for the admin's signed upload of a card file."""
    has_ticket = uploads.is_ticket(environ.get("QUERY_STRING", ""))
    return uploads.MAX_BYTES if has_ticket else settings.MAX_BODY_BYTES


class BodyLimitMiddleware:
    """Limits the whole body, since Django's own limit does not count uploaded files."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        announced = str(request.META.get("CONTENT_LENGTH", ""))
        length = int(announced) if announced.isdecimal() else 0
        if length > largest_body(request.META):
            return errors.too_large(request)
        is_form = request.content_type == "application/x-www-form-urlencoded"
        if is_form and length > LARGE_FORM_BYTES and not errors.is_api(request):
            _read_large_form(request)
        return self.get_response(request)


def _read_large_form(request: HttpRequest) -> None:
    form, content_type = read_form(request.body), request.content_type
    # Django parses a body once, on first access. With no content type, that parse does nothing.
    request.content_type = ""
    request.FILES.clear()
    request.content_type, request.POST = content_type, form  # type: ignore[assignment]
