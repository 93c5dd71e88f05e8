"""Runs whole requests on a few threads, in lanes, so that nothing queues ahead of a list."""

import asyncio
import re
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple
from wsgiref.types import WSGIEnvironment

from django.core.handlers.wsgi import WSGIHandler

from tournaments.desk.long_exports import GIVE_WAY

# Each thread holds a database connection. More would only queue for the interpreter.
THREADS = {"lists": 2, "exports": 1, "others": 3}
_ROUTES = {
    "lists": re.compile(r"/(?:healthz|[ep]/[^/]+/|api/v1/events/[^/]+/registrations/\d+/)"),
    "exports": re.compile(r"/(?:e|api/v1/events)/[^/]+/(?:sheets\.pdf|export\.\w+)"),
}
_NEW_LIST = re.compile(r"/api/v1/events/[^/]+/registrations/")
# An export waits this long at most before each list, so that it ends however long a rush lasts.
_LONGEST_GIVING_WAY = 0.02


class Answer(NamedTuple):
    status: int
    headers: list[tuple[bytes, bytes]]
    body: bytes


class Lanes:
    def __init__(self, site: WSGIHandler) -> None:
        self._site = site
        self._pools = {lane: ThreadPoolExecutor(threads) for lane, threads in THREADS.items()}
        self._lists_waiting = 0
        self._no_list_waits = threading.Event()
        self._no_list_waits.set()

    async def answer(self, environ: WSGIEnvironment) -> Answer:
        lane = lane_of(environ["REQUEST_METHOD"], environ["PATH_INFO"])
        if lane == "exports":
            environ[GIVE_WAY] = lambda: self._no_list_waits.wait(_LONGEST_GIVING_WAY)
        self._count(lane == "lists")
        try:
            # Once a list has arrived it is stored, even if its sender goes away.
            work = self._pools[lane].submit(self._respond, environ)
            return await asyncio.shield(asyncio.wrap_future(work))
        finally:
            self._count(-(lane == "lists"))

    def _count(self, lists: int) -> None:
        self._lists_waiting += lists
        (self._no_list_waits.clear if self._lists_waiting else self._no_list_waits.set)()

    def _respond(self, environ: WSGIEnvironment) -> Answer:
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
    if method == "POST" and _NEW_LIST.fullmatch(path):
        return "lists"
    return next((lane for lane, route in _ROUTES.items() if route.fullmatch(path)), "others")
