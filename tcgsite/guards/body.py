"""Refuses oversized bodies before anything parses them, and reads large forms frugally."""

from collections.abc import Callable, Mapping
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase

from cards.importing import uploads
from tcgsite.guards.forms import read_form
from tcgsite.responses import errors

LARGE_FORM_BYTES = 100_000


def largest_body(environ: Mapping[str, Any]) -> int:
    """Only the admin's form for a card file has a ticket for more than the usual."""
    has_ticket = uploads.is_ticket(environ.get("QUERY_STRING", ""))
    return uploads.MAX_BYTES if has_ticket else settings.MAX_BODY_BYTES


class BodyLimitMiddleware:
    """Django's own limit leaves uploaded files out."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        announced = str(request.META.get("CONTENT_LENGTH", ""))
        length = int(announced) if announced.isdecimal() else 0
        if length > largest_body(request.META):
            return errors.too_large(request)
        is_form = request.content_type == "application/x-www-form-urlencoded"
        if is_form and length > LARGE_FORM_BYTES and not errors.is_api(request):
            _read_frugally(request)
        return self.get_response(request)


def _read_frugally(request: HttpRequest) -> None:
    form, content_type = read_form(request.body), request.content_type
    # Django reads a body once, at the first look at it, and finds nothing in one without a type.
    request.content_type = ""
    request.FILES.clear()
    request.content_type, request.POST = content_type, form  # type: ignore[assignment]
