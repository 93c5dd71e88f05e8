"""Leaving no trace of a deleted record in the admin's log or in SQLite's files."""

import threading
from collections.abc import Iterable
from contextlib import suppress
from time import monotonic, sleep

from django.apps import apps
from django.db import DatabaseError, connection, transaction
from django.db.models import Model

_PAUSE_FACTOR = 4


class _Rewriter:
    """Pages that SQLite has rearranged can keep copies of rows that it has since deleted.

    Rewriting the file keeps every writer waiting, and anyone may delete one account or event after
    another. So a pause follows each rewrite, and those who wait for its end share the next one.
    """

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._begun = 0
        self._pause_ends = 0.0

    def rewrite(self) -> None:
        begun_before = self._begun
        with self._lock:
            if self._begun > begun_before:
                return
            sleep(max(0, self._pause_ends - monotonic()))
            self._begun += 1
            started = monotonic()
            _on_sqlite("VACUUM")
            empty_the_log()
            self._pause_ends = (now := monotonic()) + _PAUSE_FACTOR * (now - started)


_rewriter = _Rewriter()


def forget(model: type[Model], ids: Iterable[int]) -> None:
    """Call this in the transaction that deletes the records, and `clear_the_files` once."""
    names = {"app_label": model._meta.app_label, "model": model._meta.model_name}
    log = apps.get_model("admin", "LogEntry").objects.filter(
        **{f"content_type__{field}": name for field, name in names.items()}
    )
    logged = set(log.values_list("object_id", flat=True)) & set(map(str, ids))
    log.filter(object_id__in=logged).update(object_repr="(erased)", change_message="")


def clear_the_files() -> None:
    transaction.on_commit(_rewriter.rewrite)


def empty_the_log() -> None:
    """Move SQLite's write-ahead log into the main file, which then holds all the data."""
    _on_sqlite("PRAGMA wal_checkpoint(TRUNCATE)")


def _on_sqlite(statement: str) -> None:
    # On a full disk this fails, and the data is still whole.
    if connection.vendor == "sqlite":
        with suppress(DatabaseError), connection.cursor() as cursor:
            cursor.execute(statement)
