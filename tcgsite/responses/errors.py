"""Answers an error with a page that keeps what was typed, or with JSON under /api/."""

import sys
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from django.conf import settings
from django.contrib.auth.models import AnonymousUser
from django.core.exceptions import (
    BadRequest,
    DisallowedHost,
    RequestDataTooBig,
    SuspiciousOperation,
    TooManyFieldsSent,
    TooManyFilesSent,
)
from django.http import HttpRequest, HttpResponse, JsonResponse, QueryDict
from django.http.multipartparser import MultiPartParserError
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from tcgsite.database.outages import OUTAGES

SECONDS_UNTIL_RETRY = 5


@dataclass(frozen=True)
class Failure:
    status: int
    title: str
    advice: str
    retry_after: int | None = None


def is_api(request: HttpRequest) -> bool:
    return request.path_info.startswith("/api/")


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, RequestDataTooBig):
        return too_large(request)
    if isinstance(exception, DisallowedHost):
        advice = _(
            "The site does not answer to this name. "
            "If you run it, add the name to DECKWARDEN_ALLOWED_HOSTS and restart it."
        )
    elif isinstance(exception, TooManyFieldsSent | TooManyFilesSent):
        advice = _("The request has too many fields or files.")
    else:
        advice = _("The request is malformed. Go back, reload the page and try again.")
    return _respond(request, Failure(400, _("We could not read that"), advice))


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    advice = _("Log in with an account that may open this page, or ask its owner for access.")
    return _respond(request, Failure(403, _("You do not have access"), str(exception) or advice))


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    advice = _(
        "Nothing was saved. Go back, reload the page and send the form again. "
        "Your browser must accept this site's cookies."
    )
    return _respond(request, Failure(403, _("The form has expired"), advice))


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if is_api(request):
        advice = _("There is no such route. They are listed at /api/v1/docs/.")
    else:
        advice = _(
            "Check that the link is complete. If it led to someone's deck or event, "
            "that may be private or deleted."
        )
    return _respond(request, Failure(404, _("Page not found"), advice))


def too_large(request: HttpRequest) -> HttpResponse:
    advice = _(
        "The request is over %(megabytes)d MB, and a decklist may have 1 MB at most. "
        "Check that you sent the right text or file."
    ) % {"megabytes": settings.MAX_BODY_BYTES // 2**20}
    return _respond(request, Failure(413, _("That is too large"), advice))


def too_many_requests(request: HttpRequest, seconds: int) -> HttpResponse:
    minutes = -(-seconds // 60)
    advice = ngettext(
        "There have been too many requests like this one. Try again in %(minutes)d minute.",
        "There have been too many requests like this one. Try again in %(minutes)d minutes.",
        minutes,
    ) % {"minutes": minutes}
    return _respond(request, Failure(429, _("Please wait a moment"), advice, seconds))


def server_error(request: HttpRequest) -> HttpResponse:
    """Django calls this while it handles the exception, whether a view or middleware raised it."""
    if isinstance(sys.exception(), OUTAGES):
        advice = _(
            "The site's database is unreachable or full, so your request was not completed. "
            "Try again in a moment."
        )
        failure = Failure(503, _("The site is briefly unavailable"), advice, SECONDS_UNTIL_RETRY)
    else:
        advice = _(
            "The fault is the site's, and it has been logged. "
            "If it happens again, tell whoever runs the site."
        )
        failure = Failure(500, _("Something went wrong"), advice)
    return _respond(request, failure)


def _respond(request: HttpRequest, failure: Failure) -> HttpResponse:
    response = (
        JsonResponse({"detail": failure.advice}, status=failure.status)
        if is_api(request)
        else _page(request, failure)
    )
    if failure.retry_after:
        response["Retry-After"] = failure.retry_after
    return response


def _page(request: HttpRequest, failure: Failure) -> HttpResponse:
    # The header's language links repeat the query, which may be what was refused.
    vars(request)["GET"] = _fields(request, "GET")
    posted = _fields(request, "POST")
    context = {
        "failure": failure,
        "decklist": posted.get("decklist", ""),
        # The form's own CSRF token is among these, so that a forged form stays refused.
        "other_fields": [
            (name, value)
            for name, values in posted.lists()
            for value in values
            if name != "decklist" and "password" not in name
        ],
    }
    if failure.status >= 500:
        # The user and the messages are left out, since the database may be what failed.
        context |= {"user": AnonymousUser(), "messages": []}
    return render(request, "site/error.html", context, status=failure.status)


def _fields(request: HttpRequest, part: Literal["GET", "POST"]) -> QueryDict:
    with suppress(BadRequest, MultiPartParserError, OSError, SuspiciousOperation):
        return request.GET if part == "GET" else request.POST
    return QueryDict()
