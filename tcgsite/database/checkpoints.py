"""Moves SQLite's write-ahead log into the main file, in a way that is safe on every version.

Before 3.51.3, SQLite can lose a commit that resets the log while a checkpoint is starting
(https://sqlite.org/wal.html#walresetbug). A commit resets the log only when checkpoints have copied
all of it. So SQLite's automatic checkpoints are off, one process checkpoints at a time, and it
first adds a page to the log. No commit can then reset the log until that checkpoint has copied it.
The checkpoint with which the last connection closes is safe too, since nobody else can commit.
"""

import time
from contextlib import closing
from pathlib import Path

from django.db import connection

from tcgsite.database.locks import exclusively

# This is about the size at which SQLite itself would checkpoint.
LONGEST_LOG_BYTES = 4 * 2**20
# Writers wait while a checkpoint waits for a reader, such as a backup.
_MILLISECONDS_FOR_READERS = 100


def checkpoint() -> bool:
    """Return whether the log is now empty. A long read can keep it from being emptied."""
    with exclusively("checkpoint"), closing(connection.copy()) as own, own.cursor() as cursor:
        # The first pass copies nearly all of the log, and keeps no writer waiting.
        for mode in "PASSIVE", "TRUNCATE":
            # This adds the page. The site makes no other use of the number.
            cursor.execute("PRAGMA user_version=0")
            if mode == "TRUNCATE":
                cursor.execute(f"PRAGMA busy_timeout={_MILLISECONDS_FOR_READERS}")
            is_busy = cursor.execute(f"PRAGMA wal_checkpoint({mode})").fetchone()[0]
    return not is_busy


def checkpoint_if_long() -> None:
    if _log().exists() and _log().stat().st_size > LONGEST_LOG_BYTES:
        checkpoint()


def seconds_since_last_write() -> float:
    return time.time() - _log().stat().st_mtime


def _log() -> Path:
    # SQLite keeps the log beside the file that a symbolic link points to.
    return Path(f"{Path(connection.settings_dict['NAME']).resolve()}-wal")
