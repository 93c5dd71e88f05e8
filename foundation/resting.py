"""Lets long work on a background thread leave most of its process's time to the requests."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from django.db import connection

# The work rests this many times as long as it has computed.
_REST = 3


@contextmanager
def resting() -> Iterator[None]:
    """Rests before each query of this thread, but never in a transaction, which may hold a lock."""
    rested_at = time.thread_time()

    def rest_first(execute: Callable[..., Any], *query: object) -> Any:
        nonlocal rested_at
        if not connection.in_atomic_block:
            time.sleep(_REST * (time.thread_time() - rested_at))
            rested_at = time.thread_time()
        return execute(*query)

    with connection.execute_wrapper(rest_first):
        yield
