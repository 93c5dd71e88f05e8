"""Repeats chores on a background thread, so that no request waits for them."""

import logging
import math
import sqlite3
import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from django.db import Error, connection

_SECONDS_AFTER_A_FAILURE = 60

logger = logging.getLogger(__name__)


@dataclass
class Chore:
    work: Callable[[], object]
    seconds_between: float
    due_at: float = -math.inf

    def run_if_due(self, now: float) -> None:
        if now >= self.due_at:
            has_worked = attempt(self.work)
            self.due_at = now + (self.seconds_between if has_worked else _SECONDS_AFTER_A_FAILURE)


def attempt(work: Callable[[], object]) -> bool:
    """A failure is logged and not raised, so that it ends no other chore."""
    try:
        work()
    except Exception as error:
        is_bug = not isinstance(error, Error | sqlite3.Error | OSError)
        logger.warning("The upkeep could not run %s: %s", work.__name__, error, exc_info=is_bug)
        connection.close()
        return False
    return True


def start(chores: Sequence[Chore], name: str = "upkeep", at_once: bool = False) -> None:
    """A process must not fork after this, since the thread may be inside SQLite at that moment."""

    def repeat() -> None:
        time.sleep(0 if at_once else 1)
        while True:
            for chore in chores:
                chore.run_if_due(time.monotonic())
            time.sleep(1)

    threading.Thread(target=repeat, name=name, daemon=True).start()
