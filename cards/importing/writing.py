"""Writing an import's many rows without holding up anyone else."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db import DatabaseError, connection, transaction
from django.db.models import QuerySet


class AbandonedImportError(DatabaseError):
    """The import was silent for so long that another swept its work away."""

    def __str__(self) -> str:
        return "the import stalled, and another has cleared it away"


@contextmanager
def short_write() -> Iterator[None]:
    """One transaction, then a pause as long as it took.

    SQLite has one writer and no queue: those who wait poll, and would starve behind a tight loop.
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
