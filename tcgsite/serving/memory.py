"""Has a worker return to the system the memory that it no longer uses."""

import ctypes
import gc
import platform
import sys

_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
# These are the numbers of `mallopt`'s options in glibc's malloc.h.
_TRIM_THRESHOLD, _MMAP_THRESHOLD, _ARENA_MAX = -1, -3, -8
# Python looks for young garbage after this many new objects. Its own figure is 700.
_YOUNG_OBJECTS = 10_000
# This many small objects take about 4 MB.
_MOST_NEW_BLOCKS = 50_000


class Collector:
    """Collects old garbage when the worker has grown, and not whenever it has been busy.

    A full collection stops all threads while it walks the search's indexes. Left to itself, Python
    starts one after each few large requests, even if they have left nothing behind.
    """

    def __init__(self) -> None:
        gc.set_threshold(_YOUNG_OBJECTS)
        self._blocks = sys.getallocatedblocks()

    def tidy(self) -> None:
        if sys.getallocatedblocks() > self._blocks + _MOST_NEW_BLOCKS:
            gc.collect()
            self._blocks = sys.getallocatedblocks()
        self._blocks = min(self._blocks, sys.getallocatedblocks())
        _trim()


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
    _trim()


def _trim() -> None:
    """Returns the free pages that a large request has left. It takes less than a millisecond."""
    if _GLIBC:
        _GLIBC.malloc_trim(0)
