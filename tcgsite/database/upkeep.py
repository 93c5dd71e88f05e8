"""What each serving process does in the background to keep the site's stored data in order."""

from functools import cache

from django.core.management import call_command
from django.db import connection

from foundation.resting import resting
from tcgsite.database import chores, safety_copies
from tcgsite.database.checkpoints import checkpoint, checkpoint_if_long
from tcgsite.database.chores import Chore
from tcgsite.database.rewriting import rewrite_if_due
from tournaments.registrations.verdicts import find_unfinished_rechecks, finish_rechecks

_HOUR = 3600


@cache
def start() -> None:
    """Only the first call in a process does anything."""
    regular = [Chore(find_unfinished_rechecks, _HOUR), Chore(resting()(finish_rechecks), 1)]
    regular += [Chore(safety_copies.delete_expired, _HOUR), Chore(_delete_expired_sessions, _HOUR)]
    if connection.vendor == "sqlite":
        regular += [Chore(checkpoint_if_long, 1), Chore(rewrite_if_due, 5)]
    chores.start(regular)


def finish() -> None:
    """Leave all the data in SQLite's main file, and nothing that was erased."""
    if connection.vendor == "sqlite":
        chores.attempt(_rewrite_now)
        chores.attempt(checkpoint)


def _rewrite_now() -> None:
    rewrite_if_due(at_once=True)


def _delete_expired_sessions() -> None:
    call_command("clearsessions")
    # An idle connection would take up one of PostgreSQL's for the next hour.
    connection.close()
