"""Leaves no trace of a deleted record in the admin's log or in SQLite's files."""

from collections.abc import Iterable

from django.apps import apps
from django.db import connection
from django.db.models import Model

from foundation.models import PendingErasure


def forget(model: type[Model], ids: Iterable[int]) -> None:
    """Take the records' names out of the admin's log, in the transaction that deletes them."""
    names = {"app_label": model._meta.app_label, "model": model._meta.model_name}
    log = apps.get_model("admin", "LogEntry").objects.filter(
        **{f"content_type__{field}": name for field, name in names.items()}
    )
    logged = set(log.values_list("object_id", flat=True)) & set(map(str, ids))
    log.filter(object_id__in=logged).update(object_repr="(erased)", change_message="")


def clear_the_files() -> None:
    """Ask the site's upkeep to rewrite SQLite's files, which can keep copies of deleted rows.

    Call this in the transaction that deletes the records, so that a crash cannot lose the request.
    """
    if connection.vendor == "sqlite":
        PendingErasure.objects.create()
