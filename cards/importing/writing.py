"""Writes an import's many rows without blocking other writers for long."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db import DatabaseError, connection, transaction
from django.db.models import QuerySet


class AbandonedImportError(DatabaseError):
    """The import wrote nothing for so long that another one deleted its rows."""

    def __str__(self) -> str:
        return "the import stalled, and another has cleared it away"


@contextmanager
def short_write() -> Iterator[None]:
    """Run one transaction, then pause for as long as it took.

    SQLite has one writer and no queue. Other writers poll, so a tight loop would starve them.
    """
    with transaction.atomic():
        started = time.monotonic()
        yield
    if connection.vendor == "sqlite" and not connection.in_atomic_block:
        time.sleep(time.monotonic() - started)


def delete_in_batches(rows: QuerySet[Any], batch: int) -> None:
    while ids := list(rows.values_list("id", flat=True)[:batch]):
        with short_write():
            rows.model.objects.filter(id__in=ids).delete()
