"""Brings the database's tables up to date before a command runs."""

import pkgutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

from django.apps import apps
from django.core.management import call_command
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from tcgsite.database.locks import exclusively
from tcgsite.database.safety_copies import DAYS_KEPT, path_before_upgrade

Migrations = set[tuple[str, str]]


def migrate_if_needed() -> None:
    if not _is_new_file() and shipped_migrations() <= applied_migrations():
        return
    with exclusively("migrate"):
        if _is_new_file():
            _sqlite_file().touch(mode=0o600)
        applied = applied_migrations()
        if shipped_migrations() <= applied:
            return
        if applied and connection.vendor == "sqlite":
            saved = f"Saved the database as {_copy_sqlite_file()} before upgrading."
            print(saved, f"The copy is kept for {DAYS_KEPT} days.", file=sys.stderr)
        call_command("migrate", interactive=False, verbosity=0)


def shipped_migrations() -> Migrations:
    """List the migrations by file name, since importing them would slow every command down."""
    return {
        (app.label, module.name)
        for app in apps.get_app_configs()
        for module in pkgutil.iter_modules([str(Path(app.path) / "migrations")])
    }


def applied_migrations() -> Migrations:
    return set(MigrationRecorder(connection).applied_migrations())


def _is_new_file() -> bool:
    """A new file needs the lock for connecting, since SQLite does not wait to switch it to WAL."""
    if connection.vendor != "sqlite":
        return False
    return not (_sqlite_file().exists() and _sqlite_file().stat().st_size)


def _sqlite_file() -> Path:
    return Path(connection.settings_dict["NAME"])


def _copy_sqlite_file() -> Path:
    target = path_before_upgrade()
    target.touch(mode=0o600)
    # Copying the file itself would miss the rows that are still in the write-ahead log.
    with closing(sqlite3.connect(target)) as copy:
        connection.connection.backup(copy)
    return target
