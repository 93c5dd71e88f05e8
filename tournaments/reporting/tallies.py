"""Remembers what was worked out from all of an event's published lists, until they change.

Each process has its own small store. A key stands for all that its value was made from, so nothing
is ever out of date, and nothing needs to be cleared.
"""

import threading
from collections.abc import Callable
from typing import TypeVar, cast

from django.core.cache.backends.locmem import LocMemCache
from django.db import connection

from foundation.resting import resting

_Value = TypeVar("_Value")
_HOUR = 3600


class Tallies:
    def __init__(self, name: str, most: int) -> None:
        options = {"MAX_ENTRIES": most, "CULL_FREQUENCY": most}
        self._store = LocMemCache(name, {"TIMEOUT": _HOUR, "OPTIONS": options})
        self._counting = threading.Lock()

    def get(self, key: str, count: Callable[[], _Value]) -> _Value:
        """Of several who ask for one value at once, one counts and the others wait for it."""
        if (known := self._store.get(key)) is not None:
            return cast(_Value, known)
        with self._counting:
            return cast(_Value, self._store.get_or_set(key, count))

    def get_unless_busy(self, key: str, count: Callable[[], _Value]) -> _Value | None:
        """Return None where `get` would wait for someone else's count."""
        is_busy = self._counting.locked() and not self._store.has_key(key)
        return None if is_busy else self.get(key, count)

    def get_or_start(self, key: str, count: Callable[[], _Value]) -> _Value | None:
        """Never wait. A value that is missing is counted in the background, for a later visit."""

        def count_and_store() -> None:
            try:
                with resting():
                    self._store.set(key, count())
            finally:
                self._counting.release()
                connection.close()

        if (known := self._store.get(key)) is None and self._counting.acquire(blocking=False):
            threading.Thread(target=count_and_store, name="tally", daemon=True).start()
        return cast(_Value | None, known)
