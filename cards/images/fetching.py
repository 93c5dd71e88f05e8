"""Fetches images on threads of their own, within limits on size, type, time and rate."""

import io
import logging
import re
import threading
import time
from collections import deque
from typing import NamedTuple

from cards.images.cache import Image, keep_image
from foundation.outside import download

# Scryfall's images of the size that we show have 50 to 200 kB.
MAX_BYTES = 500_000
SECONDS_TO_FETCH = 10
# A request waits this long for its image. The fetch goes on without it.
SECONDS_TO_WAIT = 1.5
MOST_AT_ONCE = 6
MOST_A_MINUTE = 600
# After a failure, this long passes before the image, or a host that is down, is tried again.
SECONDS_AFTER_FAILURE = 60

_TYPES = {
    "image/jpeg": re.compile(rb"\xff\xd8\xff"),
    "image/png": re.compile(rb"\x89PNG\r\n\x1a\n"),
    "image/webp": re.compile(rb"RIFF....WEBP", re.DOTALL),
}
_log = logging.getLogger(__name__)


class _Fetch(NamedTuple):
    started: float
    done: threading.Event


class Fetcher:
    """Each process has one, and the limits hold for each."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._running: dict[str, _Fetch] = {}
        self._starts: deque[float] = deque(maxlen=MOST_A_MINUTE)
        # The time until which each image that failed is left alone.
        self._failed: dict[str, float] = {}
        self._paused_until = 0.0

    def fetch(self, original: str, source: str) -> None:
        """Tries to get an image into the cache, and waits for that only briefly.

        A browser has six connections to a site, which waiting images would take from its pages.
        So nobody waits while any fetch is overdue.
        """
        now = time.monotonic()
        with self._lock:
            if original not in self._running and self._may_start(original, now):
                self._starts.append(now)
                self._running[original] = _Fetch(now, threading.Event())
                threading.Thread(target=self._run, args=[original, source], daemon=True).start()
            if (own := self._running.get(original)) is None:
                return
            oldest = min(each.started for each in self._running.values())
        own.done.wait(oldest + SECONDS_TO_WAIT - now)

    def _may_start(self, original: str, now: float) -> bool:
        self._failed = {key: until for key, until in self._failed.items() if until > now}
        is_too_fast = len(self._starts) == MOST_A_MINUTE and now - self._starts[0] < 60
        return (
            len(self._running) < MOST_AT_ONCE
            and not is_too_fast
            and now >= self._paused_until
            and original not in self._failed
        )

    def _run(self, original: str, source: str) -> None:
        try:
            keep_image(original, _download(source))
        except (download.DownloadError, OSError) as error:
            _log.warning("A card's image is not shown. %s", error)
            with self._lock:
                self._failed[original] = time.monotonic() + SECONDS_AFTER_FAILURE
                if _concerns_all_images(error):
                    self._paused_until = self._failed[original]
        finally:
            with self._lock:
                self._running.pop(original).done.set()


def _download(source: str) -> Image:
    deadline = time.monotonic() + SECONDS_TO_FETCH

    def check_time(received: int, size: int) -> None:
        if time.monotonic() > deadline:
            raise download.UnreachableError(f"Cannot download {source}: it took too long.")

    file = io.BytesIO()
    # A redirect is not followed, since it could lead to any host.
    download.download(
        source, file, max_size=MAX_BYTES, on_progress=check_time, once_within=SECONDS_TO_FETCH
    )
    content = file.getvalue()
    for content_type, start in _TYPES.items():
        if start.match(content):
            return Image(content_type, content)
    raise download.DownloadError(f"{source} is not a JPEG, PNG or WebP image.")


def _concerns_all_images(error: Exception) -> bool:
    return isinstance(error, download.UnreachableError | download.RateLimitedError | OSError)
