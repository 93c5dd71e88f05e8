"""Django's settings for the database that the operator chose."""

from pathlib import Path
from typing import Any

import environ
from django.core.exceptions import ImproperlyConfigured

SQLITE = {
    # Some builds default to a `synchronous` under which a power cut undoes the last commits.
    "init_command": (
        "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA journal_size_limit=67108864"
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
    if scheme not in {"postgres", "postgresql", "sqlite"}:
        raise ImproperlyConfigured(
            "DATABASE_URL must look like postgresql://user:password@host/name. "
            "Leave it unset to use SQLite."
        )
    chosen: dict[str, Any] = environ.Env.db_url_config(url)
    chosen["OPTIONS"] = (SQLITE if scheme == "sqlite" else POSTGRESQL) | chosen.get("OPTIONS", {})
    # The health check replaces a connection that a restart of the database has cut.
    return chosen | {"CONN_MAX_AGE": None, "CONN_HEALTH_CHECKS": True}
