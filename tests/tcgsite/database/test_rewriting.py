import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from foundation.models import PendingErasure
from tcgsite.accounts.personal_data import delete_account
from tcgsite.database import rewriting

pytestmark = [
    pytest.mark.skipif(connection.vendor != "sqlite", reason="concerns SQLite's files"),
    pytest.mark.django_db(transaction=True),
]


def files_hold(text):
    name = connection.settings_dict["NAME"]
    return any(text.encode() in Path(f"{name}{end}").read_bytes() for end in ("", "-wal"))


def rewrites(action):
    with CaptureQueriesContext(connection) as queries:
        action()
    return [query["sql"] for query in queries].count("VACUUM")


@pytest.fixture
def leaver(django_user_model):
    return django_user_model.objects.create_user("Zebedeu")


def test_nobody_waits_for_a_rewrite_while_the_site_is_busy(leaver):
    assert rewrites(lambda: delete_account(leaver)) == 0
    assert rewrites(rewriting.rewrite_if_due) == 0
    assert PendingErasure.objects.exists()


def test_one_rewrite_in_a_quiet_moment_serves_every_deletion(leaver, owner, monkeypatch):
    delete_account(owner)
    delete_account(leaver)
    assert files_hold("Zebedeu")
    monkeypatch.setattr(rewriting, "QUIET_SECONDS", -1)
    assert [rewrites(rewriting.rewrite_if_due) for _ in range(2)] == [1, 0]
    assert not files_hold("Zebedeu")


def test_a_site_that_is_never_quiet_still_keeps_the_stated_time(leaver):
    delete_account(leaver)
    PendingErasure.objects.update(requested_at=timezone.now() - rewriting.LONGEST_DELAY)
    rewriting.rewrite_if_due()
    assert not files_hold("Zebedeu")


def test_a_running_backup_delays_the_end_but_causes_no_second_rewrite(leaver):
    with closing(sqlite3.connect(connection.settings_dict["NAME"])) as reader:
        reader.executescript("BEGIN; SELECT * FROM sqlite_master")
        delete_account(leaver)
        rewriting.rewrite_if_due(at_once=True)
        assert PendingErasure.objects.exists()
    assert rewrites(rewriting.rewrite_if_due) == 0
    assert not files_hold("Zebedeu")
    assert not PendingErasure.objects.exists()


@pytest.mark.parametrize("in_bulk", [False, True])
def test_deleting_an_account_in_the_admin_erases_it_too(leaver, admin_client, in_bulk):
    if in_bulk:
        chosen = {"action": "delete_selected", "_selected_action": leaver.pk, "post": "yes"}
        admin_client.post("/admin/accounts/user/", chosen)
    else:
        admin_client.post(f"/admin/accounts/user/{leaver.pk}/delete/", {"post": "yes"})
    rewriting.rewrite_if_due(at_once=True)
    assert not files_hold("Zebedeu")
