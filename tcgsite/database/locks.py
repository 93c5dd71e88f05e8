"""Locks that all processes on one database share, and that die with their process."""

import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path

from django.db import connection

LONGEST_WAIT = 24 * 3600


def exclusively(job: str) -> AbstractContextManager[None]:
    """Wait until no other process is doing `job`, and keep the others waiting meanwhile."""
    return file_lock(_lock_file(job)) if connection.vendor == "sqlite" else _advisory_lock(job)


@contextmanager
def shared_lock(job: str) -> Iterator[None]:
    """Do `job` beside any other processes that do, where `is_under_way` can see it."""
    if connection.vendor == "sqlite":
        with closing(sqlite3.connect(_lock_file(job), timeout=LONGEST_WAIT)) as lock:
            lock.executescript("BEGIN; SELECT * FROM sqlite_master")
            yield
    else:
        with closing(connection.copy()) as holder:
            holder.cursor().execute("SELECT pg_advisory_lock_shared(%s)", [_lock_number(job)])
            yield


def is_under_way(job: str) -> bool:
    if connection.vendor != "sqlite":
        with closing(connection.copy()) as holder, holder.cursor() as cursor:
            cursor.execute("SELECT pg_try_advisory_lock(%s)", [_lock_number(job)])
            return not cursor.fetchone()[0]
    with closing(sqlite3.connect(_lock_file(job), timeout=0)) as lock:
        try:
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError:
            return True
    return False


def _lock_file(job: str) -> str:
    """An empty SQLite file is a lock that works on every operating system."""
    return f"{connection.settings_dict['NAME']}.{job}-lock"


def _lock_number(job: str) -> int:
    return zlib.crc32(job.encode())


@contextmanager
def file_lock(path: str | Path) -> Iterator[None]:
    """Only the processes of this machine share this lock."""
    with closing(sqlite3.connect(path, timeout=LONGEST_WAIT)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        yield


@contextmanager
def _advisory_lock(job: str) -> Iterator[None]:
    # The lock has a connection of its own, so that the job may close and reopen the usual one.
    with closing(connection.copy()) as holder, holder.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [_lock_number(job)])
        yield
