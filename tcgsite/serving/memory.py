"""Has a worker return to the system the memory that it no longer uses."""

import ctypes
import gc
import platform
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO

_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
# These are the numbers of `mallopt`'s options in glibc's malloc.h.
_TRIM_THRESHOLD, _MMAP_THRESHOLD, _ARENA_MAX = -1, -3, -8
# Full collections are this many times rarer than Python would have them.
_RARER = 10
_HEAVY_SECONDS = 0.2
# This many small objects take about 2 MB.
_MOST_LEFT_BLOCKS = 25_000
# A body may be left in memory several times over: as bytes, as text and in the answer.
_MOST_LEFT_BYTES = 4_000_000


def collect_seldom() -> None:
    """A full collection stops all threads while it walks the search's indexes.

    Left to itself, Python starts one after every few large answers, even if they leave no garbage.
    The quick collections must stay as frequent, since a few young objects can hold many megabytes.
    """
    young, middle, old = gc.get_threshold()
    gc.set_threshold(young, middle, _RARER * old)


class Tidier:
    """Frees what heavy requests have left, before the next one takes as much again.

    Forms, templates and errors refer to themselves, so what was sent outlives its request.
    """

    def __init__(self) -> None:
        self._blocks, self._bytes = sys.getallocatedblocks(), 0

    @contextmanager
    def after_request(self, body: IO[bytes]) -> Iterator[None]:
        """Only what was read of a body counts, since announcing one costs its sender nothing."""
        started = time.thread_time()
        yield
        self._bytes += body.tell()
        is_heavy = time.thread_time() - started > _HEAVY_SECONDS
        if self._bytes > _MOST_LEFT_BYTES or (is_heavy and self._has_grown()):
            self._bytes = 0
            give_back()
            self._blocks = sys.getallocatedblocks()

    def _has_grown(self) -> bool:
        blocks = sys.getallocatedblocks()
        self._blocks = min(self._blocks, blocks)
        return blocks > self._blocks + _MOST_LEFT_BLOCKS


def limit_hoarding() -> None:
    """By default, glibc lets each thread keep the most that it ever used.

    One password's hash takes 19 MB, and a worker has more than a dozen threads.
    """
    if _GLIBC:
        _GLIBC.mallopt(_ARENA_MAX, 1)
        _GLIBC.mallopt(_MMAP_THRESHOLD, 2**20)
        _GLIBC.mallopt(_TRIM_THRESHOLD, 2**22)


def give_back() -> None:
    """An old rulebook's parts refer to each other, so only a full collection frees its cards."""
    gc.collect()
    trim()


def trim() -> None:
    """Returns the free pages that a large request has left. It takes less than a millisecond."""
    if _GLIBC:
        _GLIBC.malloc_trim(0)
