"""Chooses the tables of a backup, and moves their rows in and out of the database."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice

from django.apps.registry import Apps
from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.models import Model

from tcgsite.backups.archive import Table

# Every other model is backed up, so that a new one cannot be forgotten.
LEFT_OUT = {
    # These can be imported again.
    "cards.cardrow",
    "cards.comboset",
    "cards.dataversion",
    "cards.download",
    "cards.edition",
    "cards.importrun",
    "cards.poolpart",
    "cards.rulingrow",
    "cards.rulingset",
    "rules.edition",
    "rules.policyedition",
    # These are short-lived, or tied to one secret key.
    "accounts.loginfailures",
    "foundation.pendingerasure",
    "foundation.storedanswer",
    "sessions.session",
    "tournaments.exportprogress",
    "tcgsite.requestcount",
    "tcgsite.secretkeydigest",
}
# `migrate` fills these. They are backed up because permissions and the admin log use their IDs.
BUILT_IN = {"auth.permission", "contenttypes.contenttype"}
# Imports write the last two, so a new site has rows in them before a backup is restored.
NOT_BY_USERS = BUILT_IN | {"cards.lastimport", "cards.observedchange"}
BATCH_ROWS = 200


def stored_models(apps: Apps) -> list[type[Model]]:
    return [
        model
        for model in apps.get_models(include_auto_created=True)
        if model._meta.label_lower not in LEFT_OUT and not model._meta.proxy
    ]


def user_rows(apps: Apps) -> dict[str, int]:
    """Return the number of rows in each table that users wrote to."""
    counts = {
        model._meta.label: model._base_manager.count()
        for model in stored_models(apps)
        if model._meta.label_lower not in NOT_BY_USERS
    }
    return {label: count for label, count in counts.items() if count}


@contextmanager
def snapshot() -> Iterator[None]:
    """Read the database as it was at one moment, without holding up its writers."""
    if connection.in_atomic_block:
        yield
    elif connection.vendor == "sqlite":
        # `atomic` would take the write lock.
        with connection.cursor() as cursor:
            cursor.execute("BEGIN DEFERRED")
            try:
                yield
            finally:
                cursor.execute("ROLLBACK")
    else:
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
            yield


def dump(apps: Apps) -> Iterator[Table]:
    for model in stored_models(apps):
        fields = [field.attname for field in model._meta.local_concrete_fields]
        rows = model._base_manager.order_by("pk").values_list(*fields).iterator(BATCH_ROWS)
        yield Table(model._meta.label_lower, fields, rows)


@transaction.atomic
def replace(apps: Apps, tables: Iterable[Table]) -> None:
    """Replace all rows in plain SQL, so that no default, signal or automatic time alters one."""
    models = {model._meta.label_lower: model for model in stored_models(apps)}
    with connection.cursor() as cursor:
        for model in models.values():
            cursor.execute(f"DELETE FROM {connection.ops.quote_name(model._meta.db_table)}")
        for table in tables:
            _insert(models[table.model], table)
        for statement in connection.ops.sequence_reset_sql(no_style(), list(models.values())):
            cursor.execute(statement)


def _insert(model: type[Model], table: Table) -> None:
    by_name = {field.attname: field for field in model._meta.local_concrete_fields}
    fields = [by_name[name] for name in table.fields]
    quote = connection.ops.quote_name
    statement = (
        f"INSERT INTO {quote(model._meta.db_table)} "
        f"({', '.join(quote(str(field.column)) for field in fields)}) "
        f"VALUES ({', '.join(['%s'] * len(fields))})"
    )
    rows = (
        [
            field.get_db_prep_save(field.to_python(value), connection)
            for field, value in zip(fields, row, strict=True)
        ]
        for row in table.rows
    )
    with connection.cursor() as cursor:
        while batch := list(islice(rows, BATCH_ROWS)):
            cursor.executemany(statement, batch)
