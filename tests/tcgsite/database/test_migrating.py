import sqlite3
import subprocess
from contextlib import closing

import pytest
from django.db.migrations.loader import MigrationLoader

from tcgsite.backups.upgrading import migrate_to, scratch_database
from tcgsite.database.migrating import (
    applied_migrations,
    migrate_if_needed,
    shipped_migrations,
)
from tests.harness.server import DECKWARDEN, scratch_site


def test_the_quick_list_of_migrations_is_djangos_own():
    assert shipped_migrations() == set(MigrationLoader(None).disk_migrations)


def test_a_database_that_is_up_to_date_costs_two_queries(db, django_assert_max_num_queries):
    with django_assert_max_num_queries(2):
        migrate_if_needed()


def test_commands_that_start_together_on_a_new_directory_all_work(tmp_path):
    data = tmp_path / "not" / "there"
    with scratch_site(DECKWARDEN_DATA_DIR=str(data), DECKWARDEN_SECRET_KEY="given") as site:
        commands = [
            subprocess.Popen([*DECKWARDEN, "backup", site.folder / name], env=site.env)
            for name in ("one", "two")
        ]
        assert [command.wait() for command in commands] == [0, 0]
    assert list(data.glob("before-upgrade-*")) == []
    assert (data / "deckwarden.sqlite3").stat().st_mode & 0o777 == 0o600


def test_sqlite_is_copied_before_it_is_upgraded(db, tmp_path, capsys):
    with scratch_database(tmp_path):
        earlier = migrate_to({("accounts", "0001_initial")})
        earlier.get_model("accounts.User").objects.create(username="veteran")
        before = applied_migrations()
        migrate_if_needed()
        assert applied_migrations() == shipped_migrations()

    (path,) = tmp_path.glob("before-upgrade-*.sqlite3")
    with closing(sqlite3.connect(path)) as copy:
        assert copy.execute("SELECT username FROM accounts_user").fetchall() == [("veteran",)]
        assert set(copy.execute("SELECT app, name FROM django_migrations")) == before
    notice = f"Saved the database as {path} before upgrading. The copy is kept for 14 days.\n"
    assert capsys.readouterr() == ("", notice)


@pytest.mark.parametrize(
    ("url", "message"),
    [
        ("mysql://localhost/decks", "DATABASE_URL must look like postgresql://"),
        ("sqlite:////no/such/folder/decks.sqlite3", "Cannot use the database: unable to open"),
    ],
)
def test_a_command_without_its_database_says_so_and_exits_with_2(url, message):
    with scratch_site(DATABASE_URL=url) as site:
        done = site.attempt("backup", site.folder / "file")
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.startswith(message)
