"""Backs up and restores. Both return how many rows of each table users had stored."""

import tempfile
from pathlib import Path

from django.apps import apps
from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import DataError, IntegrityError, transaction

from cards import catalogue
from tcgsite.backups import archive, tables
from tcgsite.backups.archive import BackupError
from tcgsite.backups.upgrading import upgrade
from tcgsite.database.locks import is_under_way
from tcgsite.database.migrating import shipped_migrations
from tcgsite.database.safety_copies import path_before_restore


def back_up(path: Path) -> dict[str, int]:
    if path.exists() and not (path.is_file() and _may_overwrite(path)):
        raise BackupError(f"{path} exists and is not a backup. Choose another file name.")
    if path.is_file() and not tables.user_rows(apps):
        raise BackupError(
            f"The site in {settings.DATA_DIR} holds no data, so {path} was not replaced. "
            "Check DECKWARDEN_DATA_DIR and DATABASE_URL."
        )
    with tables.snapshot():
        archive.write(path, shipped_migrations(), tables.dump(apps))
        return tables.user_rows(apps)


def _may_overwrite(path: Path) -> bool:
    return not path.stat().st_size or archive.is_backup(path)


def restore(path: Path, *, replace: bool) -> dict[str, int]:
    """Restore the whole backup or nothing. What `replace` overwrites is first saved as a copy."""
    if is_under_way("serve"):
        raise BackupError("The site is serving. Stop `serve` first, on every machine.")
    migrations = archive.verify(path).migrations
    if not migrations <= shipped_migrations():
        raise BackupError(f"{path} comes from a newer release. Upgrade Deckwarden first.")
    with tempfile.TemporaryDirectory() as folder:
        if migrations != shipped_migrations():
            path = upgrade(path, migrations, Path(folder))
        try:
            return _load(path, replace)
        except (DataError, IntegrityError) as error:
            raise BackupError(f"This database refuses the backup's rows: {error}") from error


@transaction.atomic
def _load(path: Path, replace: bool) -> dict[str, int]:
    if tables.user_rows(apps):
        if not replace:
            raise BackupError(
                "This site already holds data. To overwrite it with the backup, add --replace."
            )
        back_up(path_before_restore())
    tables.replace(apps, archive.read_tables(path))
    # Sessions name accounts by ID, and those IDs may now belong to other people.
    Session.objects.all().delete()
    catalogue.touch()
    return tables.user_rows(apps)
