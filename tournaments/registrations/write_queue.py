"""Lets registrations queue for SQLite's one write lock.

SQLite's own waiters sleep for up to 100 ms and try again, so in a rush the lock lies idle while
some players wait for seconds. The queue only saves time: the transaction keeps the data whole.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from django.db import connection, transaction

if sys.platform != "win32":
    import fcntl


@contextmanager
def turn_to_write() -> Iterator[None]:
    """Open a transaction, which on SQLite first waits for its turn."""
    with ExitStack() as turn:
        # An open transaction may have the write lock, which the first in the queue waits for.
        if connection.vendor == "sqlite" and transaction.get_autocommit():
            _queue(turn, Path(connection.settings_dict["NAME"]))
        with transaction.atomic():
            yield


def _queue(turn: ExitStack, database: Path) -> None:
    if sys.platform != "win32":
        with suppress(OSError):
            # The folder is locked, since closing the database file would drop SQLite's locks.
            folder = os.open(database.parent, os.O_RDONLY)
            turn.callback(os.close, folder)
            fcntl.flock(folder, fcntl.LOCK_EX)
