"""The copies that the site makes before an upgrade or a restore.

They expire, because they hold the names of people who are erased later.
"""

import re
from datetime import timedelta
from pathlib import Path

from django.conf import settings
from django.db import connection
from django.utils import timezone

# templates/site/kept_copies.html tells users this number.
DAYS_KEPT = 14
_TIME = "%Y%m%d-%H%M%S"
# A renamed copy belongs to the operator. SQLite puts files such as "-wal" beside a copy in use.
_NAME = re.compile(
    r"before-(?:upgrade|restore)-(\d{8}-\d{6})(?:-\d{6}\.backup|\.sqlite3(?:-wal|-shm|-journal)?)"
)


def path_before_upgrade() -> Path:
    return _sqlite_folder() / f"before-upgrade-{timezone.now():{_TIME}}.sqlite3"


def path_before_restore() -> Path:
    return Path(settings.DATA_DIR, f"before-restore-{timezone.now():{_TIME}-%f}.backup")


def delete_expired() -> None:
    """A copy's age is read from its name, since moving a data directory can change file times."""
    oldest_kept = f"{timezone.now() - timedelta(days=DAYS_KEPT):{_TIME}}"
    folders = [Path(settings.DATA_DIR)]
    if connection.vendor == "sqlite":
        folders.append(_sqlite_folder())
    for folder in folders:
        for path in folder.glob("before-*"):
            if (name := _NAME.fullmatch(path.name)) and name[1] < oldest_kept:
                path.unlink(missing_ok=True)


def _sqlite_folder() -> Path:
    return Path(connection.settings_dict["NAME"]).parent
