"""What a site stored with each release opens whole, after migrating and after `restore`.

A folder in `releases/` holds what that release itself wrote, and is never edited: its backup,
unzipped; the rows of an imported pool; what its API answered about them; and, from Format 2 on,
texts that its pages showed.
"""

import gzip
import io
import json
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path

import pytest
from django.apps import apps
from django.contrib.contenttypes.models import ContentType
from django.core.management import call_command
from django.db import DEFAULT_DB_ALIAS, connection, connections

from cards.checking import check_list
from tcgsite.backups import archive, tables
from tcgsite.backups.upgrading import migrate_to, scratch_database
from tests.tournaments.desk.phones import state_of
from tournaments.desk import log
from tournaments.judging.tally import Copies
from tournaments.models import DeckCheck, GivenPenalty, Player, Registration
from tournaments.registrations.registering import Submission, register

RELEASES = sorted(Path(__file__).with_name("releases").iterdir())
# Worked out anew from today's cards and wording.
DERIVED = {"report", "verdict", "changes", "message", "share_url", "url"}
# A migration may move the values of a table ("app.model") or of a column ("app.model.field")
# elsewhere. Name it here, and test in `assert_it_opens` that its values arrived.
MOVED = {
    # These four only say when a verdict must be worked out again.
    "tournaments.cardindex.stamp",
    "tournaments.registration.stamp",
    "tournaments.registration.team_stamp",
    "tournaments.revision.stamp",
    "tournaments.registration.fingerprint",
    # These became records of teams, which the saved answers and the teams page cover.
    "tournaments.registration.team",
    "tournaments.registration.team_code",
    "tournaments.registration.team_confirmed_by_staff",
    "tournaments.registration.team_key",
}
# These became entries of the desk's log. The last is only a digest, and is worked out again.
MOVED |= {"tournaments.ruling", "tournaments.latetally", "tournaments.penaltycorrection"}
MOVED |= {f"tournaments.deckcheck.{name}" for name in ("cards", "counts", "extras")}
MOVED |= {"tournaments.paste.stamp"}


@contextmanager
def empty_database(folder):
    """Of the kind that the tests run on."""
    if connection.vendor == "sqlite":
        with scratch_database(folder):
            yield
        return
    real, empty = connections[DEFAULT_DB_ALIAS], connection.copy()
    empty.settings_dict["OPTIONS"]["options"] = "-c search_path=earlier"
    connections[DEFAULT_DB_ALIAS] = empty
    try:
        with empty.cursor() as cursor:
            cursor.execute("DROP SCHEMA IF EXISTS earlier CASCADE; CREATE SCHEMA earlier")
        yield
    finally:
        empty.close()
        connections[DEFAULT_DB_ALIAS] = real
        ContentType.objects.clear_cache()


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture
def backup(release, tmp_path):
    path = tmp_path / "site.backup"
    path.write_bytes(gzip.compress((release / "backup.jsonl").read_bytes()))
    return path


def store_cards(release, models):
    for label, rows in json.loads((release / "cards.json").read_bytes()).items():
        model = models.get_model(label)
        for row in rows:
            values = {
                name: model._meta.get_field(name).to_python(value) for name, value in row.items()
            }
            model.objects.create(**values)


def holds(now, then):
    """Whether today's value has all that the earlier one had. It may have more fields."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], then[key]) for key in then.keys() - DERIVED)
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def assert_no_row_is_lost(backup):
    for table in archive.read_tables(backup):
        rows = list(table.rows)
        if table.model not in tables.BUILT_IN | MOVED:
            model = apps.get_model(table.model)
            names = [name for name in table.fields if f"{table.model}.{name}" not in MOVED]
            named_rows = (dict(zip(table.fields, row, strict=True)) for row in rows)
            then = [
                {name: model._meta.get_field(name).to_python(row[name]) for name in names}
                for row in named_rows
            ]
            assert list(model._base_manager.order_by("pk").values(*names)) == then, table.model


def assert_the_log_is_whole(backup):
    """The entries hold the moved values, and working them out again changes no summary."""
    then = defaultdict(list)
    for table in archive.read_tables(backup):
        then[table.model] = [dict(zip(table.fields, row, strict=True)) for row in table.rows]
    for row in then["tournaments.deckcheck"]:
        state = state_of(DeckCheck.with_discarded.get(pk=row["id"]))
        counted = zip(row["cards"], row["counts"], strict=True)
        assert [list(card) for card in state.start.action.cards] == row["cards"]
        assert set(state.counts) == {Copies(*card[:2], n) for card, n in counted if n}
        assert {each.zone: f"{each.quantity} {each.name}" for each in state.extras} == row["extras"]
        rulings = [
            each for each in then["tournaments.ruling"] if each["deck_check_id"] == row["id"]
        ]
        if rulings:
            now = [(each.action.note, each.action.penalty, each.judge) for each in state.rulings]
            assert now == [(each["note"], each["penalty"], each["by_id"]) for each in rulings]
        late = [
            each for each in then["tournaments.latetally"] if each["deck_check_id"] == row["id"]
        ]
        assert [each.earlier.action.copies for each in state.disagreements] == [
            copies
            for each in late
            for copies in [*each["counts"].values(), *(int(n[0]) for n in each["extras"].values())]
        ]
    for row in then["tournaments.penaltycorrection"]:
        given = GivenPenalty.objects.get(pk=row["given_id"])
        before, after = log.history_of(given.player).penalties[given.key].states
        assert {name: row[name] for name in vars(before).keys() - {"entry"}} == {
            name: value for name, value in vars(before).items() if name != "entry"
        }
        assert after.entry.judge == row["by_id"]

    def summaries():
        penalties = [row | {"advised": ""} for row in GivenPenalty.objects.values()]
        return list(DeckCheck.with_discarded.values()), penalties

    stored = summaries()
    for player in Player.objects.all():
        log.summarise(player, log.history_of(player))
    assert summaries() == stored


def assert_pages_show(client, pages):
    for address, texts in pages.items():
        page = client.get(address, follow=True)
        assert page.status_code == 200, address
        assert [text for text in texts if text not in page.text] == [], address


def pages_of_format_1(saved):
    event = f"/e/{apps.get_model('tournaments.Event').objects.get().code}"
    return {
        "public_pages": {
            f"/p/{saved['edit_token']}/": ["Ana Lima"],
            "/shared/sharedsharedshared/": ["Fogo é vida"],
        },
        "staff_pages": {
            f"{event}/desk/": ["Jörg Schröder"],
            f"{event}/players/1/revisions/": ["Lightning Blot"],
            f"{event}/players/2/": ["The ID was missing"],
            f"{event}/checks/1/": ["A Shock in place of a Bolt"],
            f"{event}/checks/2/": ["Goblin Guide"],
        },
    }


def assert_a_second_send_is_recognised():
    first = Registration.objects.order_by("pk").first()
    sent = Submission.of(first.revisions.get(number=1))
    assert register(first.event, sent, ignore_deadline=True).registration.repeat_of == first


def assert_it_opens(release, client):
    saved = json.loads((release / "answers.json").read_bytes())
    bearer = {"Authorization": f"Bearer {saved['api_token']}"}
    for route, then in saved["answers"].items():
        assert holds(client.get(f"/api/v1/{route}", headers=bearer).json(), then), route
    pages = pages_of_format_1(saved) if release.name == "format-1" else saved
    assert_pages_show(client, pages["public_pages"])

    signed_in = client.post("/account/login/", {"username": "judge", "password": "correct horse 2"})
    assert signed_in.status_code == 302
    assert_pages_show(client, pages["staff_pages"])
    assert_a_second_send_is_recognised()
    assert "banned" in [p.code for p in check_list("4 Lava Spike\n56 Mountain", "modern").problems]


@pytest.fixture(autouse=True)
def real_passwords(settings):
    settings.PASSWORD_HASHERS = ["tcgsite.accounts.hashers.Argon2Hasher"]


def test_a_released_database_opens_whole_after_migrating(
    transactional_db, release, backup, client, tmp_path
):
    with empty_database(tmp_path):
        earlier = migrate_to(archive.verify(backup).migrations)
        tables.replace(earlier, archive.read_tables(backup))
        store_cards(release, earlier)

        call_command("migrate", interactive=False, verbosity=0)

        assert_no_row_is_lost(backup)
        assert_it_opens(release, client)
        assert_the_log_is_whole(backup)
        assert check_list("4 Shock\n56 Mountain", "modern").card_data.source == "scryfall"


def test_a_released_backup_opens_whole_after_restore(db, release, backup, client):
    call_command("restore", str(backup), stdout=io.StringIO())

    assert_no_row_is_lost(backup)
    assert_it_opens(release, client)
