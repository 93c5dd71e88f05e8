"""Lets the workers of one instance read one picture at a time, in the order of a short queue.

Each waiting request locks an empty file whose name gives its rank. The system frees the locks of a
worker that dies, so no place is ever left taken.
"""

import re
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

# These count the picture that is being read.
MOST_PICTURES, MOST_WITH_STAFF = 4, 7
SECONDS_TO_WAIT = 90
TICKET = re.compile(r"[A-Za-z0-9-]{8,64}")


class QueueFullError(Exception):
    """The queue has no room, or the wait was too long."""


class Queue:
    def __init__(self, folder: Path) -> None:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._folder = folder
        self._door = FileLock(folder / "door.lock")

    @contextmanager
    def turn(self, ticket: str = "", *, staff: bool = False) -> Iterator[None]:
        """Wait until no other picture is being read or is ahead. Raises `QueueFullError`."""
        ticket = ticket if TICKET.fullmatch(ticket) else ""
        with self._door:
            if len(self._places()) >= (MOST_WITH_STAFF if staff else MOST_PICTURES):
                raise QueueFullError
            path = self._hold(1 if staff else 2, ticket)
        try:
            deadline = time.monotonic() + SECONDS_TO_WAIT
            while not self._start(path, ticket):
                if time.monotonic() > deadline:
                    raise QueueFullError
                time.sleep(0.1)
            yield
        finally:
            with self._door:
                self._lock.release()
                self._places()

    def place_of(self, ticket: str) -> int | None:
        """Return how many pictures are ahead of a ticket's, or None if it is not in the queue."""
        with self._door:
            tickets = [path.stem.split("_")[2] for path in self._places()]
        return tickets.index(ticket) if ticket and ticket in tickets else None

    def _hold(self, rank: int, ticket: str) -> Path:
        path = self._folder / f"{rank}_{time.time_ns():020}_{ticket}.place"
        self._lock = FileLock(path)
        self._lock.acquire()
        return path

    def _start(self, path: Path, ticket: str) -> bool:
        """The picture that is being read takes rank 0, so that staff do not pass it."""
        with self._door:
            if self._places()[:1] != [path]:
                return False
            self._lock.release()
            self._hold(0, ticket)
            return True

    def _places(self) -> list[Path]:
        """Return the places that are taken, in order, and delete the others."""
        for path in self._folder.glob("*.place"):
            with suppress(Timeout):
                with FileLock(path, timeout=0):
                    pass
                path.unlink(missing_ok=True)
        return sorted(self._folder.glob("*.place"))
