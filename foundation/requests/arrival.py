"""Records when a request had fully arrived, so that time in a queue misses no deadline."""

from collections.abc import Callable
from contextvars import ContextVar
from datetime import datetime, timedelta

from django.http import HttpRequest, HttpResponseBase
from django.utils import timezone

# `serve` puts the time under this key of the WSGI environment, which no header can set.
ARRIVED = "deckwarden.arrived"
# A busy worker notes an arrival up to half a second late, so every deadline allows this much more.
GRACE = timedelta(seconds=2)

_arrival: ContextVar[datetime | None] = ContextVar("arrival", default=None)


def arrival_time() -> datetime:
    """Return the arrival time that `serve` noted, or the current time under another server."""
    return _arrival.get() or timezone.now()


class ArrivalMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        before = _arrival.set(request.META.get(ARRIVED))
        try:
            return self.get_response(request)
        finally:
            _arrival.reset(before)
