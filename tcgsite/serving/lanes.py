"""Runs whole requests on a few threads, in lanes, so that nothing queues ahead of a list."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple
from wsgiref.types import WSGIEnvironment

from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from django.db import connections
from django.urls import Resolver404, resolve

from cards.pictures.turns import MOST_WITH_STAFF
from foundation.requests.policy import Lane, Policy, ordinary, policy_of
from tcgsite.serving.memory import Tidier
from tournaments.reporting.long_exports import GIVE_WAY

# Each thread but those for images and pictures holds a database connection. More threads would
# only wait for the GIL.
THREADS = {
    Lane.LISTS: 2,
    Lane.FORMS: 2,
    Lane.REPORTS: 2,
    Lane.RESULTS: 1,
    Lane.EXPORTS: 1,
    Lane.IMAGES: 4,
    # One thread is left over to tell a picture at once that the queue is full.
    Lane.PICTURES: MOST_WITH_STAFF + 1,
    Lane.PAGES: 3,
}
# A form cannot be used without its styles and scripts.
_STATIC_FILE = Policy(Lane.FORMS)
# While these have a queue, the other lanes pause: before each request, and an export before each
# list. The pauses are bounded, so that all work ends however long a rush lasts.
_URGENT = (Lane.LISTS, Lane.FORMS)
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
        self._tidier = Tidier()
        self._urgent_queue = 0
        self._nothing_urgent = threading.Event()
        self._nothing_urgent.set()

    async def answer(self, environ: WSGIEnvironment) -> Answer:
        policy = policy_at(environ["PATH_INFO"])
        lane = policy.lane_for(environ["REQUEST_METHOD"])
        if lane is Lane.EXPORTS:
            environ[GIVE_WAY] = lambda: self._nothing_urgent.wait(_PAUSE_A_LIST)
        await self._queue(lane, SECONDS_FOR_TYPING if policy.while_typing else None)
        try:
            return await asyncio.wrap_future(self._pools[lane].submit(self._respond, lane, environ))
        finally:
            self._turns[lane].release()

    async def _queue(self, lane: Lane, seconds: float | None) -> None:
        """Requests wait here, not in the pool, so that a busy event loop hands out no work."""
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

    def _respond(self, lane: Lane, environ: WSGIEnvironment) -> Answer:
        if lane not in _URGENT:
            self._nothing_urgent.wait(_PAUSE_A_REQUEST)
        with self._tidier.after_request(environ["wsgi.input"]):
            return self._run(lane, environ)

    def _run(self, lane: Lane, environ: WSGIEnvironment) -> Answer:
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
            if lane is Lane.PICTURES:
                connections.close_all()


def policy_at(path: str) -> Policy:
    if path.startswith(str(settings.STATIC_URL)):
        return _STATIC_FILE
    try:
        return policy_of(resolve(path))
    except Resolver404:
        return ordinary
