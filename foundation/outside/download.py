"""Downloads one file over HTTP, with time-outs, retries, resumption and a limit on its size."""

import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from http import HTTPStatus
from typing import BinaryIO

import httpx

TIMEOUT = httpx.Timeout(30, connect=10)
# These are the seconds to wait before each further attempt.
PAUSES = (1, 3, 9)
# A 429 may not say how long to wait. Scryfall blocks a client for 30 seconds after one.
RATE_LIMIT_PAUSE = 30
LONGEST_PAUSE = 90

# Scryfall refuses requests without the first two. A body that the server compresses on the way
# could not be resumed.
_HEADERS = {
    "User-Agent": "Deckwarden/1",
    "Accept": "application/json, */*;q=0.8",
    "Accept-Encoding": "identity",
}

# It is given the bytes received so far and the size of the whole, which is 0 if unknown.
ProgressListener = Callable[[int, int], None]


class DownloadError(Exception):
    """The file could not be downloaded. The message names the address and the cause."""


class UnreachableError(DownloadError):
    """The server did not answer, or the connection kept breaking."""


class RefusedError(DownloadError):
    """The server answered with an error status."""


class RateLimitedError(RefusedError):
    """The server asked for fewer requests."""


class TooLargeError(DownloadError):
    """The file is larger than the caller allows."""


def download(
    url: str,
    file: BinaryIO,
    *,
    max_size: int,
    cookies: Mapping[str, str] | None = None,
    on_progress: ProgressListener = lambda received, size: None,
    once_within: float | None = None,
) -> str:
    """Write the URL's content to `file`, and return the address at the end of any redirects.

    `on_progress` is also called before and after each pause. Raises `DownloadError`.
    With `once_within`, one request is made, which may be silent for that many seconds. It is not
    tried again, and a redirect counts as a refusal.
    """
    is_patient = once_within is None
    with httpx.Client(
        headers=_HEADERS,
        cookies=dict(cookies or {}),
        timeout=TIMEOUT if is_patient else once_within,
        follow_redirects=is_patient,
    ) as client:
        transfer = _Transfer(client, url, file, max_size, on_progress)
        pauses = iter(PAUSES if is_patient else ())
        while True:
            try:
                return transfer.attempt()
            except (httpx.HTTPError, httpx.InvalidURL) as error:
                pause = next(pauses, None)
                if pause is None or not _is_temporary(error):
                    raise _as_download_error(url, error) from error
                transfer.report()
                time.sleep(_pause_asked_for(error) or pause)
                transfer.report()


@dataclass
class _Transfer:
    client: httpx.Client
    url: str
    file: BinaryIO
    max_size: int
    on_progress: ProgressListener
    size: int = 0
    # This names the version whose first bytes the file holds. Without it, a retry starts over.
    etag: str = ""

    def attempt(self) -> str:
        resume = {"Range": f"bytes={self.file.tell()}-", "If-Range": self.etag}
        with self.client.stream("GET", self.url, headers=resume if self.etag else {}) as answer:
            answer.raise_for_status()
            if answer.status_code != HTTPStatus.PARTIAL_CONTENT:
                self._start_over(answer.headers)
            for chunk in answer.iter_bytes():
                if max(self.size, self.file.tell() + len(chunk)) > self.max_size:
                    raise TooLargeError(f"{self.url} sent more than {self.max_size:,} bytes.")
                self.file.write(chunk)
                self.report()
            return str(answer.url)

    def report(self) -> None:
        self.on_progress(self.file.tell(), self.size)

    def _start_over(self, headers: httpx.Headers) -> None:
        self.file.seek(0)
        self.file.truncate()
        self.etag = "" if "Content-Encoding" in headers else headers.get("ETag", "")
        self.size = _number(headers, "Content-Length")
        self.report()


def _is_temporary(error: Exception) -> bool:
    if isinstance(error, httpx.HTTPStatusError):
        answer = error.response
        asks_to_wait = (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.REQUEST_TIMEOUT)
        may_pass = answer.is_server_error or answer.status_code in asks_to_wait
        return may_pass and _pause_asked_for(error) <= LONGEST_PAUSE
    return isinstance(error, httpx.TimeoutException | httpx.NetworkError | httpx.ProtocolError)


def _pause_asked_for(error: Exception) -> int:
    if not isinstance(error, httpx.HTTPStatusError):
        return 0
    limited = error.response.status_code == HTTPStatus.TOO_MANY_REQUESTS
    return _number(error.response.headers, "Retry-After") or (RATE_LIMIT_PAUSE if limited else 0)


def _number(headers: httpx.Headers, name: str) -> int:
    value = headers.get(name, "")
    return int(value[:18]) if value.isdecimal() else 0


def _as_download_error(url: str, error: Exception) -> DownloadError:
    if isinstance(error, httpx.HTTPStatusError):
        status = f"{error.response.status_code} {error.response.reason_phrase}"
        is_limited = error.response.status_code == HTTPStatus.TOO_MANY_REQUESTS
        return (RateLimitedError if is_limited else RefusedError)(f"{url} answered {status}.")
    cause = "it timed out" if isinstance(error, httpx.TimeoutException) else error
    return UnreachableError(f"Cannot download {url}: {cause}.")
