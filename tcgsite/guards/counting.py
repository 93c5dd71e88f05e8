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
class _Tally:
    ends: int
    shared: int = 0
    unreported: int = 0


class Counter:
    def __init__(self, name: str, rate: Rate) -> None:
        self._name = name
        self._rate = rate
        self._batch = max(1, rate.requests // (10 if "device" in name else REPORTS_PER_LIMIT))
        self._tallies: dict[int, _Tally] = {}
        self._lock = threading.Lock()

    def wait(self, caller: str, now: float) -> int:
        """The seconds until the caller has any allowance left, as far as this process knows."""
        with self._lock:
            tally = self._tally(caller, now)
        if self._batch == 1 and tally.shared < self._rate.requests:
            with suppress(*OUTAGES):
                row = RequestCount.objects.filter(key=self._key(caller, tally))
                tally.shared = row.values_list("count", flat=True).first() or 0
        is_spent = tally.shared + tally.unreported >= self._rate.requests
        return math.ceil(tally.ends - now) if is_spent else 0

    def count(self, caller: str, now: float, requests: int = 1) -> int:
        """Count requests. Returns the seconds to wait, which are 0 within the limit."""
        with self._lock:
            tally = self._tally(caller, now)
            if tally.shared + tally.unreported >= self._rate.requests:
                return math.ceil(tally.ends - now)
            tally.unreported += requests
            if tally.unreported < self._batch:
                return 0
            due, tally.unreported = tally.unreported, 0
            tally.shared += due
        # A database that cannot count is no reason to refuse what may not need it.
        with suppress(*OUTAGES):
            total = _add(self._key(caller, tally), due, tally.ends, now)
            tally.shared = max(tally.shared, total)
            if total > self._rate.requests:
                return math.ceil(tally.ends - now)
        return 0

    def _tally(self, caller: str, now: float) -> _Tally:
        # By hash, since a caller's name is as long as they like.
        tally = self._tallies.get(hash(caller))
        if tally is None or tally.ends <= now:
            if len(self._tallies) >= MAX_CALLERS_IN_MEMORY:
                self._tallies.clear()
            seconds = self._rate.seconds
            tally = self._tallies[hash(caller)] = _Tally(ends=(int(now) // seconds + 1) * seconds)
        return tally

    def _key(self, caller: str, tally: _Tally) -> str:
        """Keyed, so that the table gives away no address, name or token."""
        text = ascii((self._name, tally.ends, caller))
        return salted_hmac(__name__, text, algorithm="sha256").hexdigest()


def _add(key: str, requests: int, ends: int, now: float) -> int:
    row = RequestCount.objects.filter(key=key)
    with transaction.atomic():
        if not row.update(count=F("count") + requests):
            RequestCount.objects.filter(ends__lte=now).delete()
            RequestCount.objects.bulk_create([RequestCount(key, 0, ends)], ignore_conflicts=True)
            row.update(count=F("count") + requests)
        return row.values_list("count", flat=True).first() or 0
