"""Has a worker return to the system the memory that it no longer uses."""

import ctypes
import gc
import platform
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
# These are the numbers of `mallopt`'s options in glibc's malloc.h.
_TRIM_THRESHOLD, _MMAP_THRESHOLD, _ARENA_MAX = -1, -3, -8
# Python looks for young garbage after this many new objects. Its own figure is 700.
_YOUNG_OBJECTS = 10_000
_HEAVY_SECONDS = 0.2
# This many small objects take about 2 MB.
_MOST_LEFT_BLOCKS = 25_000


def collect_seldom() -> None:
    """A full collection stops all threads while it walks the search's indexes.

    Left to itself, Python starts one after every few large answers, even if they leave no garbage.
    """
    gc.set_threshold(_YOUNG_OBJECTS)


class Tidier:
    """Frees what a heavy request has left, before the next one takes as much again.

    Forms and templates refer to themselves, so a paste of 5,000 names outlives its request.
    """

    def __init__(self) -> None:
        self._blocks = sys.getallocatedblocks()

    @contextmanager
    def afterwards(self) -> Iterator[None]:
        started = time.thread_time()
        yield
        if time.thread_time() - started > _HEAVY_SECONDS:
            if sys.getallocatedblocks() > self._blocks + _MOST_LEFT_BLOCKS:
                give_back()
                self._blocks = sys.getallocatedblocks()
            self._blocks = min(self._blocks, sys.getallocatedblocks())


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
