"""Has a worker return to the system the memory that it no longer uses."""

import ctypes
import gc
import platform

_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
# These are the numbers of `mallopt`'s options in glibc's malloc.h.
_TRIM_THRESHOLD, _MMAP_THRESHOLD, _ARENA_MAX = -1, -3, -8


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
