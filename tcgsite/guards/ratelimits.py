"""Decides which rate limits a request counts against.

A whole hall shares one address, so an address's allowances are kept apart by event and by kind of
request, a browser meets its own smaller limit first, and only what was stored counts as a write.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from ipaddress import IPv6Network
from typing import TYPE_CHECKING, Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.urls import ResolverMatch
from django.utils.deprecation import MiddlewareMixin
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from foundation.requests.policy import Allowance, Lane, policy_of
from tcgsite.database.outages import OUTAGES
from tcgsite.guards.counting import Counter
from tcgsite.responses import errors
from tournaments.events import crowding

if TYPE_CHECKING:
    # DRF's views module imports this module, so it can be imported only for type checks.
    from rest_framework.views import APIView

# A longer body counts as more than one write.
BYTES_A_WRITE = 20_000

# This is a key in `META`, which DRF's request shares with Django's.
_WRITE_LIMITS = "deckwarden.write_limits"
_counter = cache(Counter)
_Limit = tuple[str, str]


class RateLimitMiddleware(MiddlewareMixin):
    """Limits pages. The API learns who is calling only inside its views, so it uses a throttle."""

    def process_view(
        self, request: HttpRequest, view: Callable[..., Any], *_: object
    ) -> HttpResponse | None:
        if errors.is_api(request):
            return None
        seconds = _seconds_to_wait(request)
        return errors.too_many_requests(request, seconds) if seconds else None

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        if (limits := request.META.get(_WRITE_LIMITS)) and _has_stored(request, response):
            writes = 1 + int(request.META.get("CONTENT_LENGTH") or 0) // BYTES_A_WRITE
            for name, caller in limits:
                _counter(name, settings.RATE_LIMITS[name]).count(caller, time.time(), writes)
        return response


class RateLimitThrottle(BaseThrottle):
    def allow_request(self, request: Request, view: "APIView") -> bool:
        self._seconds = _seconds_to_wait(request)
        return not self._seconds

    def wait(self) -> int:
        return self._seconds


def _seconds_to_wait(request: HttpRequest) -> int:
    if not settings.RATE_LIMITS or (route := request.resolver_match) is None:
        return 0
    if policy_of(route).allowance is Allowance.UNLIMITED:
        return 0
    writes = []
    for name, caller in _limits(request, route):
        counter = _counter(name, settings.RATE_LIMITS[name])
        if name.endswith("writes"):
            writes.append((name, caller))
            seconds = counter.wait(caller, time.time())
        else:
            seconds = counter.count(caller, time.time())
        if seconds and not _is_lifted(name, route):
            return seconds
    request.META[_WRITE_LIMITS] = writes
    return 0


def _limits(request: HttpRequest, route: ResolverMatch) -> Iterator[_Limit]:
    """The narrowest limit comes first, so a refused caller uses up nothing that others share."""
    name, policy = route.view_name, policy_of(route)
    kind = name if policy.allowance is Allowance.OWN else ""
    # Any page with a form sets this cookie, so a browser needs no other to be told apart.
    device = request.COOKIES.get(settings.CSRF_COOKIE_NAME)
    if is_known := request.user.is_authenticated:
        caller = f"account {request.user.pk}"
    else:
        caller = f"event {route.kwargs.get('code', '').upper()} from {_network(request)}"
    if device:
        yield "device_requests", f"{kind} {device}"
    if request.method not in SAFE_METHODS and policy.lane_for("POST") is Lane.PICTURES:
        if device:
            yield "device_pictures", device
        yield "pictures", caller
    if request.method not in SAFE_METHODS and (policy.stores or _keeps_draft(request)):
        token = request.headers.get("X-Edit-Token") or route.kwargs.get("token")
        if token:
            yield "edits", token
        if policy.sends_email:
            yield "emails", request.POST.get("email", "").strip().casefold()
        if device and not is_known:
            yield "device_writes", device
        yield "writes", caller if is_known else f"{name} {caller}"
    if is_known or policy.allowance is not Allowance.PERSONAL:
        yield "requests", f"{kind} {caller}"


def _keeps_draft(request: HttpRequest) -> bool:
    return not errors.is_api(request) and "no_script" in request.POST


def _has_stored(request: HttpRequest, response: HttpResponseBase) -> bool:
    """A page that stores something then redirects. One that shows a form's errors does not."""
    if response.status_code >= 400:
        return False
    answers_with_page = response.get("Content-Type", "").startswith("text/html")
    return response.status_code != 200 or not answers_with_page or request.session.modified


def _is_lifted(limit: str, route: ResolverMatch) -> bool:
    if limit in ("device_requests", "device_pictures", "edits", "emails"):
        return False
    with suppress(*OUTAGES):
        return crowding.lets_through(route.kwargs.get("code", ""), route.kwargs.get("token", ""))
    return False


def _network(request: HttpRequest) -> str:
    """One IPv6 connection has a whole /64 of addresses to choose from."""
    address = str(request.META.get("REMOTE_ADDR", "")).removeprefix("::ffff:")
    if ":" in address:
        with suppress(ValueError):
            return str(IPv6Network((address, 64), strict=False))
    return address
