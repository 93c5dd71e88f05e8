import sqlite3
import struct
from contextlib import closing
from pathlib import Path

import pytest
from django.db import connection
from django.db.backends.signals import connection_created

from tcgsite.database import checkpoints
from tcgsite.models import SecretKeyDigest

pytestmark = [
    pytest.mark.skipif(connection.vendor != "sqlite", reason="concerns SQLite's log"),
    pytest.mark.django_db(transaction=True),
]


def beside(suffix):
    return Path(f"{connection.settings_dict['NAME']}{suffix}")


def pages_not_yet_copied():
    """These are mxFrame and nBackfill in https://sqlite.org/walformat.html."""
    in_log, copied = struct.unpack_from("=16xI76xI", beside("-shm").read_bytes())
    return in_log - copied


def write(megabytes):
    SecretKeyDigest.objects.create(digest="x" * megabytes * 2**20)


def test_sqlite_never_checkpoints_by_itself():
    write(5)
    assert pages_not_yet_copied() > 1000


def test_no_checkpoint_starts_on_a_log_that_a_commit_could_reset():
    waiting = []

    def note(execute, sql, *rest):
        if "wal_checkpoint" in sql:
            waiting.append(pages_not_yet_copied())
        return execute(sql, *rest)

    def watch(connection, **signal):
        connection.execute_wrappers.append(note)

    write(1)
    connection_created.connect(watch)
    assert [checkpoints.checkpoint(), checkpoints.checkpoint()] == [True, True]
    connection_created.disconnect(watch)
    assert len(waiting) == 4
    assert 0 not in waiting


def test_only_a_long_log_is_emptied():
    checkpoints.checkpoint()
    write(1)
    checkpoints.checkpoint_if_long()
    assert beside("-wal").stat().st_size > 2**20
    write(4)
    checkpoints.checkpoint_if_long()
    assert beside("-wal").stat().st_size == 0


def test_a_checkpoint_gives_way_to_a_long_reader():
    write(1)
    with closing(sqlite3.connect(beside(""))) as reader:
        reader.executescript("BEGIN; SELECT * FROM sqlite_master")
        assert not checkpoints.checkpoint()
    assert checkpoints.checkpoint()
