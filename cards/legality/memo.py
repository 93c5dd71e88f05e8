"""A dictionary that computes a missing value when it is first asked for."""

import sys
from collections.abc import Callable
from typing import TypeVar

Key = TypeVar("Key")
Value = TypeVar("Value")


class Memo(dict[Key, Value]):
    """A cache for loops that run once a line, since a hit costs no function call.

    It is emptied at `limit` entries, and does not store a key for which `keep` is false.
    """

    def __init__(
        self,
        compute: Callable[[Key], Value],
        limit: int = sys.maxsize,
        keep: Callable[[Key], bool] | None = None,
    ) -> None:
        self._compute = compute
        self._limit = limit
        self._keep = keep

    def __missing__(self, key: Key) -> Value:
        value = self._compute(key)
        if self._keep and not self._keep(key):
            return value
        if len(self) >= self._limit:
            self.clear()
        # If two threads got here, both go on with the same object.
        return self.setdefault(key, value)
