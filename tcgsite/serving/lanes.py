"""Runs whole requests on a few threads, in lanes, so that nothing queues ahead of a list."""

import asyncio
import re
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple
from wsgiref.types import WSGIEnvironment

from django.core.handlers.wsgi import WSGIHandler

from tcgsite.serving.kernel_clock import last_received
from tournaments.desk.long_exports import GIVE_WAY
from tournaments.registrations.arrival import ARRIVED

# Each thread holds a database connection. More would only queue for the interpreter.
THREADS = {"lists": 2, "forms": 2, "reports": 2, "exports": 1, "others": 3}
_FORM = re.compile(r"/e/[^/]+/")
_RECEIPT = re.compile(r"/(?:p/[^/]+|events/mine/\d+|api/v1/events/[^/]+/registrations/\d+)/")
_NEW_LIST = re.compile(r"/api/v1/events/[^/]+/registrations/")
_EXPORT = re.compile(r"/(?:e|api/v1/events)/[^/]+/(?:sheets\.pdf|export\.\w+)")
_WHILE_TYPING = ("/check/", "/complete/")
# While these have a queue, the other lanes pause: before each request, and an export before each
# list. The pauses are bounded, so that all work ends however long a rush lasts.
_URGENT = ("lists", "forms")
_PAUSE_A_REQUEST, _PAUSE_A_LIST = 0.5, 0.02
# After this long in the queue, an answer to what someone was typing is of no use.
SECONDS_FOR_TYPING = 10


class BusyError(Exception):
    """The request was given up before it ran."""


class Answer(NamedTuple):
    status: int
    headers: list[tuple[bytes, bytes]]
    body: bytes


class Lanes:
    def __init__(self, site: WSGIHandler) -> None:
        self._site = site
        self._pools = {lane: ThreadPoolExecutor(threads) for lane, threads in THREADS.items()}
        self._turns = {lane: asyncio.Semaphore(threads) for lane, threads in THREADS.items()}
        self._urgent_queue = 0
        self._nothing_urgent = threading.Event()
        self._nothing_urgent.set()

    async def answer(self, environ: WSGIEnvironment) -> Answer:
        path = environ["PATH_INFO"]
        lane = lane_of(environ["REQUEST_METHOD"], path)
        if lane == "exports":
            environ[GIVE_WAY] = lambda: self._nothing_urgent.wait(_PAUSE_A_LIST)
        await self._queue(lane, SECONDS_FOR_TYPING if path in _WHILE_TYPING else None)
        try:
            return await asyncio.wrap_future(self._pools[lane].submit(self._respond, lane, environ))
        finally:
            self._turns[lane].release()

    async def _queue(self, lane: str, seconds: float | None) -> None:
        """Here and not in the pool, so that a loop behind with its arrivals hands out no work."""
        is_urgent = lane in _URGENT and self._turns[lane].locked()
        self._count(is_urgent)
        try:
            async with asyncio.timeout(seconds):
                await self._turns[lane].acquire()
        except TimeoutError:
            raise BusyError from None
        finally:
            self._count(-is_urgent)

    def _count(self, urgent: int) -> None:
        self._urgent_queue += urgent
        (self._nothing_urgent.clear if self._urgent_queue else self._nothing_urgent.set)()

    def _respond(self, lane: str, environ: WSGIEnvironment) -> Answer:
        if lane not in _URGENT:
            self._nothing_urgent.wait(_PAUSE_A_REQUEST)
        elif lane == "lists":
            environ[ARRIVED] = last_received(environ, environ[ARRIVED])
        started: list[Any] = []

        def start(status: str, headers: list[tuple[str, str]], *_: Any) -> Callable[[bytes], None]:
            encoded = [(name.encode(), value.strip().encode("latin-1")) for name, value in headers]
            started[:] = int(status[:3]), encoded
            return started.append

        response = self._site(environ, start)
        try:
            return Answer(started[0], started[1], b"".join(response))
        finally:
            response.close()


def lane_of(method: str, path: str) -> str:
    takes_lists = (_FORM, _RECEIPT, _NEW_LIST)
    if method in ("POST", "PUT") and any(route.fullmatch(path) for route in takes_lists):
        return "lists"
    if path == "/healthz" or path.startswith("/static/") or _FORM.fullmatch(path):
        return "forms"
    if path in _WHILE_TYPING or _RECEIPT.fullmatch(path):
        return "reports"
    return "exports" if _EXPORT.fullmatch(path) else "others"
