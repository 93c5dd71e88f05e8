import gzip
import io
import threading
from datetime import UTC, datetime

import pytest
from django.apps import apps
from django.contrib.auth.models import Permission
from django.core.management import CommandError, call_command
from django.db import connection

from cards import catalogue
from cards.importing import ensure_cards
from cards.models import CardRow, Deck, DeckRevision
from tcgsite.accounts.models import User
from tcgsite.accounts.tokens import issue_token, use_token
from tcgsite.backups import archive, tables
from tcgsite.backups.upgrading import migrate_to, scratch_database
from tcgsite.database.migrating import applied_migrations, shipped_migrations
from tests.harness.server import scratch_site

pytestmark = pytest.mark.django_db
TEXT = "\r\n  4 Æther Vial \t\u2028\x85\n\n🂡 \\n\r"
MOMENT = datetime(2026, 5, 8, 9, 30, 1, 123456, UTC)


def run(*arguments):
    call_command(*map(str, arguments), stdout=io.StringIO())


def everything():
    return {table.model: list(table.rows) for table in tables.dump(apps)}


@pytest.fixture
def deck(owner):
    owner.user_permissions.add(Permission.objects.get(codename="view_user"))
    deck = Deck.objects.create(owner=owner, name=" Vial ", format="modern", decklist=TEXT)
    DeckRevision.objects.create(deck=deck, number=1, decklist=TEXT, report={"cards": [TEXT, None]})
    Deck.objects.update(created=MOMENT, updated=MOMENT)
    return deck


@pytest.fixture
def file(deck, tmp_path):
    run("backup", tmp_path / "site.backup")
    return tmp_path / "site.backup"


def test_a_restore_is_exact_to_the_microsecond_and_the_white_space(deck, owner, tmp_path):
    token, before = issue_token(owner, "script"), everything()
    run("backup", tmp_path / "file")
    User.objects.all().delete()
    data_version = catalogue.current().data_version

    run("restore", tmp_path / "file")

    assert everything() == before
    assert Deck.objects.values_list("decklist", "updated").get() == (TEXT, MOMENT)
    assert use_token(token).user.has_perm("accounts.view_user")
    assert catalogue.current().data_version != data_version
    assert User.objects.create_user("newcomer").pk > owner.pk


def test_a_backup_moves_to_a_new_sqlite_site_and_back(file):
    before = everything()
    with scratch_site() as site:
        site.run("restore", file)
        site.run("backup", file)
    User.objects.all().delete()
    run("restore", file)
    assert everything() == before


def test_cards_are_neither_saved_nor_touched(file):
    ensure_cards()
    cards = CardRow.objects.count()
    run("backup", file)
    run("restore", file, "--replace")
    assert b"Lightning Bolt" not in gzip.decompress(file.read_bytes())
    assert CardRow.objects.count() == cards > 0


def test_only_its_owner_can_read_a_backup(file):
    assert file.stat().st_mode & 0o777 == 0o600


def test_data_is_overwritten_only_on_request_and_is_saved_first(file, rival, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    with pytest.raises(CommandError, match="add --replace"):
        run("restore", file)
    assert User.objects.count() == 2

    run("restore", file, "--replace")
    assert User.objects.get().username == "owner"

    run("restore", *tmp_path.glob("before-restore-*"), "--replace")
    assert User.objects.count() == 2


def rewritten(change):
    return lambda data: gzip.compress(change(gzip.decompress(data)))


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: b"4 Lightning Bolt",
        lambda data: data[:-5],
        lambda data: data[: len(data) // 2],
        lambda data: data[:900] + bytes([data[900] ^ 1]) + data[901:],
        rewritten(lambda text: text.replace(b"modern", b"legacy")),
        rewritten(lambda text: b"".join(text.splitlines(keepends=True)[:-1])),
    ],
)
def test_a_damaged_file_is_refused_and_changes_nothing(file, rival, damage):
    before = everything()
    file.write_bytes(damage(file.read_bytes()))
    with pytest.raises(CommandError, match="damaged"):
        run("restore", file, "--replace")
    assert everything() == before


def test_a_backup_never_overwrites_another_kind_of_file(tmp_path):
    (path := tmp_path / "deckwarden.sqlite3").write_text("precious")
    with pytest.raises(CommandError, match="is not a backup"):
        run("backup", path)
    assert path.read_text() == "precious"


@pytest.mark.parametrize("command", ["backup", "restore"])
def test_a_missing_folder_is_named(command, tmp_path):
    with pytest.raises(CommandError, match=r"missing.*No such file"):
        run(command, tmp_path / "missing" / "file")


def test_a_backup_from_a_newer_release_is_refused(tmp_path):
    archive.write(tmp_path / "file", shipped_migrations() | {("cards", "9999_later")}, [])
    with pytest.raises(CommandError, match="newer release"):
        run("restore", tmp_path / "file")


def test_a_backup_from_an_earlier_release_is_migrated(tmp_path):
    with scratch_database(tmp_path):
        earlier = migrate_to({("accounts", "0001_initial")})
        earlier.get_model("accounts.User").objects.create(username="veteran", date_joined=MOMENT)
        archive.write(tmp_path / "file", applied_migrations(), tables.dump(earlier))

    run("restore", tmp_path / "file")

    assert User.objects.values_list("username", "date_joined").get() == ("veteran", MOMENT)
    assert Permission.objects.filter(codename="view_apitoken").exists()


def test_a_snapshot_neither_sees_nor_blocks_a_writer(transactional_db, owner):
    def sign_up():
        User.objects.create_user("latecomer")
        connection.close()

    with tables.snapshot():
        assert User.objects.count() == 1
        writer = threading.Thread(target=sign_up)
        writer.start()
        writer.join(timeout=10)
        assert not writer.is_alive()
        assert User.objects.count() == 1
    assert User.objects.count() == 2


def test_nothing_that_is_saved_points_at_what_is_left_out():
    assert {model._meta.label_lower for model in apps.get_models()} >= tables.LEFT_OUT
    assert [
        field
        for model in tables.stored_models(apps)
        for field in model._meta.concrete_fields
        if field.related_model and field.related_model._meta.label_lower in tables.LEFT_OUT
    ] == []
