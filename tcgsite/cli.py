"""The `deckwarden` command."""

import os
import sqlite3
import sys
import traceback

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line, get_commands
from django.db import DatabaseError, connection

from tcgsite.configuration.datadir import make_data_dir
from tcgsite.database import chores
from tcgsite.database.checkpoints import checkpoint_if_long
from tcgsite.database.migrating import migrate_if_needed
from tcgsite.database.outages import OUTAGES
from tcgsite.languages.catalogs import compile_stale_catalogs

# The project's commands need the tables, and so do Django's commands for accounts.
APPS_THAT_NEED_TABLES = ("tcgsite", "tournaments", "cards", "rules", "django.contrib.auth")
# Status 1 would tell a caller of check_deck that the deck is illegal.
COULD_NOT_RUN = 2


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tcgsite.settings")
    try:
        compile_stale_catalogs()
        django.setup()
        if _needs_tables(sys.argv[1:]):
            make_data_dir(settings.DATA_DIR)
            migrate_if_needed()
            # A long import must keep SQLite's log short. `serve` leaves that to its workers.
            if connection.vendor == "sqlite" and sys.argv[1] != "serve":
                chores.start([chores.Chore(checkpoint_if_long, 1)])
        execute_from_command_line(sys.argv)
    except ImproperlyConfigured as error:
        print(error, file=sys.stderr)
        sys.exit(COULD_NOT_RUN)
    except (*OUTAGES, DatabaseError, sqlite3.DatabaseError) as error:
        print(f"Cannot use the database: {error}", file=sys.stderr)
        sys.exit(COULD_NOT_RUN)
    except Exception:
        traceback.print_exc()
        sys.exit(COULD_NOT_RUN)


def _needs_tables(arguments: list[str]) -> bool:
    if not arguments or {"-h", "--help"} & set(arguments):
        return False
    return get_commands().get(arguments[0], "").startswith(APPS_THAT_NEED_TABLES)
