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
THREADS = {"lists": 2, "forms": 2, "exports": 1, "others": 3}
# The registration form, the receipt, and the same in the API.
_REGISTRATION = re.compile(
    r"/(?:[ep]/[^/]+|events/mine/\d+|api/v1/events/[^/]+/registrations/\d+)/"
)
_NEW_LIST = re.compile(r"/api/v1/events/[^/]+/registrations/")
_EXPORT = re.compile(r"/(?:e|api/v1/events)/[^/]+/(?:sheets\.pdf|export\.\w+)")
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
        self._turns = {lane: asyncio.Semaphore(threads) for lane, threads in THREADS.items()}
        self._players_waiting = 0
        self._no_player_waits = threading.Event()
        self._no_player_waits.set()

    async def answer(self, environ: WSGIEnvironment) -> Answer:
        # Once a list has arrived it is stored, even if its sender goes away.
        return await asyncio.shield(self._in_turn(environ))

    async def _in_turn(self, environ: WSGIEnvironment) -> Answer:
        lane = lane_of(environ["REQUEST_METHOD"], environ["PATH_INFO"])
        if lane == "exports":
            environ[GIVE_WAY] = lambda: self._no_player_waits.wait(_LONGEST_GIVING_WAY)
        is_player = lane in ("lists", "forms")
        self._count(is_player)
        try:
            # The queue is the event loop's, not the pool's. A loop that falls behind in noting
            # arrivals thus hands out no work, and has the interpreter to itself.
            async with self._turns[lane]:
                return await asyncio.wrap_future(self._pools[lane].submit(self._respond, environ))
        finally:
            self._count(-is_player)

    def _count(self, players: int) -> None:
        self._players_waiting += players
        (self._no_player_waits.clear if self._players_waiting else self._no_player_waits.set)()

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
    if method in ("POST", "PUT") and (_REGISTRATION.fullmatch(path) or _NEW_LIST.fullmatch(path)):
        return "lists"
    if path == "/healthz" or _REGISTRATION.fullmatch(path):
        return "forms"
    return "exports" if _EXPORT.fullmatch(path) else "others"
