"""Counts requests against a rate, across all processes, without a write for each request."""

import math
import threading
from contextlib import suppress
from dataclasses import dataclass

from django.db import transaction
from django.db.models import F
from django.utils.crypto import salted_hmac

from tcgsite.database.outages import OUTAGES
from tcgsite.guards.rates import Rate
from tcgsite.models import RequestCount

# A process reports to the database each time it has counted this share of a limit, and so may
# overshoot by that much. Limits under 200 are exact. Devices are many, and report less often.
REPORTS_PER_LIMIT = 100
MAX_CALLERS_IN_MEMORY = 50_000


@dataclass(slots=True)
class _Window:
    ends: int
    shared: int = 0
    unreported: int = 0


class Counter:
    def __init__(self, name: str, rate: Rate) -> None:
        self._name = name
        self._rate = rate
        self._batch = max(1, rate.requests // (10 if "device" in name else REPORTS_PER_LIMIT))
        self._windows: dict[int, _Window] = {}
        self._lock = threading.Lock()

    def wait(self, caller: str, now: float) -> int:
        """Return the seconds until the caller may send again, as far as this process knows."""
        with self._lock:
            window = self._window(caller, now)
        if self._batch == 1 and window.shared < self._rate.requests:
            with suppress(*OUTAGES):
                row = RequestCount.objects.filter(key=self._key(caller, window))
                window.shared = row.values_list("count", flat=True).first() or 0
        is_spent = window.shared + window.unreported >= self._rate.requests
        return math.ceil(window.ends - now) if is_spent else 0

    def count(self, caller: str, now: float, requests: int = 1) -> int:
        """Count requests. Returns the seconds to wait, which are 0 within the limit."""
        with self._lock:
            window = self._window(caller, now)
            if window.shared + window.unreported >= self._rate.requests:
                return math.ceil(window.ends - now)
            window.unreported += requests
            if window.unreported < self._batch:
                return 0
            due, window.unreported = window.unreported, 0
            window.shared += due
        # If the database is down, the request goes through, since its view may not need it.
        with suppress(*OUTAGES):
            total = _add(self._key(caller, window), due, window.ends, now)
            window.shared = max(window.shared, total)
            if total > self._rate.requests:
                return math.ceil(window.ends - now)
        return 0

    def _window(self, caller: str, now: float) -> _Window:
        # The key is a hash, since callers can make their names very long.
        window = self._windows.get(hash(caller))
        if window is None or window.ends <= now:
            if len(self._windows) >= MAX_CALLERS_IN_MEMORY:
                self._windows.clear()
            seconds = self._rate.seconds
            window = self._windows[hash(caller)] = _Window(ends=(int(now) // seconds + 1) * seconds)
        return window

    def _key(self, caller: str, window: _Window) -> str:
        """Return a keyed hash, so that the table gives away no address, name or token."""
        text = ascii((self._name, window.ends, caller))
        return salted_hmac(__name__, text, algorithm="sha256").hexdigest()


def _add(key: str, requests: int, ends: int, now: float) -> int:
    row = RequestCount.objects.filter(key=key)
    with transaction.atomic():
        if not row.update(count=F("count") + requests):
            RequestCount.objects.filter(ends__lte=now).delete()
            RequestCount.objects.bulk_create([RequestCount(key, 0, ends)], ignore_conflicts=True)
            row.update(count=F("count") + requests)
        return row.values_list("count", flat=True).first() or 0
