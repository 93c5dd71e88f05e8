"""Django's settings for the database that the operator chose."""

from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured

SQLITE = {
    "init_command": (
        # Only `checkpoints.py` checkpoints, since the automatic ones can corrupt an older SQLite.
        "PRAGMA wal_autocheckpoint=0; PRAGMA journal_mode=WAL; "
        # With these a commit survives a power cut. The second is needed on macOS.
        "PRAGMA synchronous=FULL; PRAGMA fullfsync=ON; "
        # Each of a worker's threads would keep 2 MB of what the system's file cache holds anyway.
        "PRAGMA cache_size=-512; "
        "PRAGMA secure_delete=ON"
    ),
    "timeout": 30,
    # A transaction that starts as a reader cannot wait for the write lock later on.
    "transaction_mode": "IMMEDIATE",
}
POSTGRESQL = {"connect_timeout": 5}


def database_settings(url: str, data_dir: Path) -> dict[str, Any]:
    scheme = url.partition("://")[0]
    if not url:
        database = {"ENGINE": "django.db.backends.sqlite3", "NAME": data_dir / "deckwarden.sqlite3"}
        return database | {"OPTIONS": SQLITE, "CONN_MAX_AGE": None}
    if scheme not in {"postgres", "postgresql", "sqlite"} or not _is_well_formed(url):
        raise ImproperlyConfigured(
            "DATABASE_URL must look like postgresql://user:password@host:5432/name, with any of "
            "/ # ? @ [ ] in the password percent-encoded. Leave it unset to use SQLite."
        )
    chosen: dict[str, Any] = environ.Env.db_url_config(url)
    chosen["OPTIONS"] = (SQLITE if scheme == "sqlite" else POSTGRESQL) | chosen.get("OPTIONS", {})
    # The health check replaces a connection that a restart of the database has cut.
    return chosen | {"CONN_MAX_AGE": None, "CONN_HEALTH_CHECKS": True}


def _is_well_formed(url: str) -> bool:
    """In a malformed URL, part of the password passes for the host or port, which errors quote."""
    if url.startswith("sqlite"):
        return True
    try:
        parts = urlsplit(url)
        ports = [urlsplit(f"//{host}").port for host in parts.netloc.rpartition("@")[2].split(",")]
    except ValueError:
        return False
    return (
        0 not in ports
        and parts.netloc.count("@") == url.partition("?")[0].count("@") <= 1
        and (
            "@" not in parts.fragment and (not parts.query or "=" in parts.query.partition("@")[0])
        )
    )
