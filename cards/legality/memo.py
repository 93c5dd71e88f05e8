"""Dictionaries that compute a missing value, and the one memory budget that the caches share.

A cache that names a card keeps the whole card alive, and there are caches for each format and day.
Limits on each of them would add up to far too much, so all are emptied together when their sum
reaches the budget.
"""

import threading
from collections.abc import Callable
from typing import Protocol, TypeVar
from weakref import WeakValueDictionary

Key = TypeVar("Key")
Value = TypeVar("Value")

BUDGET_BYTES = 24 * 2**20
# This is about what an entry costs with a short key and a small value.
_ENTRY_BYTES = 150


class _Forgetful(Protocol):
    def cache_clear(self) -> None: ...


_Cache = TypeVar("_Cache", bound=_Forgetful)

_caches = WeakValueDictionary[int, _Forgetful]()
_listing = threading.RLock()
_spent = 0


def forgettable(cache: _Cache) -> _Cache:
    """Have a cache emptied with the others. Every `lru_cache` that holds cards needs this."""
    with _listing:
        _caches[id(cache)] = cache
    return cache


def spend(size: int) -> None:
    """Count bytes that a cache is about to keep."""
    global _spent
    _spent += size
    if _spent > BUDGET_BYTES:
        forget()


def forget() -> None:
    """Empty all the caches."""
    global _spent
    _spent = 0
    with _listing:
        caches = list(_caches.values())
    for cache in caches:
        cache.cache_clear()


class Memo(dict[Key, Value]):
    """Keeps every value, so it is only for keys that are few or for one piece of work."""

    def __init__(self, compute: Callable[[Key], Value]) -> None:
        self._compute = compute

    def __missing__(self, key: Key) -> Value:
        # If two threads got here, both go on with the same object.
        return self.setdefault(key, self._compute(key))


class Cache(dict[Key, Value]):
    """A cache for loops that run once a line, since a hit costs no function call.

    It does not store a key for which `keep` is false.
    """

    def __init__(
        self,
        compute: Callable[[Key], Value],
        keep: Callable[[Key], bool] | None = None,
        entry_bytes: int = _ENTRY_BYTES,
    ) -> None:
        self._compute, self._keep, self._entry_bytes = compute, keep, entry_bytes
        forgettable(self)

    def __missing__(self, key: Key) -> Value:
        value = self._compute(key)
        if self._keep and not self._keep(key):
            return value
        spend(self._entry_bytes)
        return self.setdefault(key, value)

    def cache_clear(self) -> None:
        self.clear()
