import time
from datetime import timedelta

import pytest
from django.db import OperationalError
from django.utils import timezone

from tcgsite.database import chores, safety_copies
from tests.harness.server import scratch_site


@pytest.mark.parametrize(("days", "kept"), [(13, True), (15, False)])
def test_safety_copies_expire_and_no_other_file_does(settings, tmp_path, monkeypatch, days, kept):
    settings.DATA_DIR = tmp_path
    upgrade = safety_copies.path_before_upgrade().name
    copies = {upgrade, f"{upgrade}-wal", safety_copies.path_before_restore().name}
    others = {f"{upgrade}.keep", "before-restore-mine.backup", "site.backup"}
    for name in copies | others:
        (tmp_path / name).touch()
    later = timezone.now() + timedelta(days=days)
    monkeypatch.setattr(timezone, "now", lambda: later)
    safety_copies.delete_expired()
    assert {path.name for path in tmp_path.iterdir()} == others | (copies if kept else set())


def test_the_page_for_leaving_says_how_long_copies_are_kept(client, owner):
    client.force_login(owner)
    assert f"after {safety_copies.DAYS_KEPT} days" in client.get("/account/delete/").text


def test_a_chore_that_fails_is_tried_again_a_minute_later(caplog):
    runs = []

    def tidy():
        runs.append(now)
        if len(runs) == 1:
            raise OperationalError("database is locked")

    chore = chores.Chore(tidy, 3600)
    for now in (0, 59, 60, 3659, 3660):
        chore.run_if_due(now)
    assert runs == [0, 60, 3660]
    assert "could not run tidy: database is locked" in caplog.text


LEFT_BY_A_CRASH = """
from django.contrib.sessions.models import Session
from foundation.models import PendingErasure
PendingErasure.objects.create(requested_at="2020-01-01T00:00Z")
Session.objects.create(pk="a", session_data="An old list", expire_date="2020-01-01T00:00Z")
"""
STILL_THERE = "print(PendingErasure.objects.count() + Session.objects.count())"


def test_a_server_takes_up_what_the_last_one_left():
    with scratch_site() as site:
        site.run("backup", copy := site.folder / "before-restore-20200101-000000-000000.backup")
        site.run("shell", "-c", LEFT_BY_A_CRASH)
        with site.serving("--workers=1"):
            for _ in range(30):
                time.sleep(1)
                if (left := site.run("shell", "-c", STILL_THERE).split()[-1]) == "0":
                    break
        assert (left, copy.exists()) == ("0", False)
