import io
import os
import signal
import subprocess
import sys
from datetime import timedelta
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command
from django.db import OperationalError, connection
from django.utils import timezone

from cards import catalogue
from cards.importing import ImportFailedError, editions, ensure_cards, import_files
from cards.legality.pool.card import Game
from cards.models import CardRow, Edition, ImportRun, PoolPart
from tests.cards.scryfall_objects import bulk_file, duel_masters_card, duel_masters_file

pytestmark = pytest.mark.django_db


@pytest.fixture
def file_of(tmp_path):
    def file_of(*names, content=None):
        path = tmp_path / f"{len(list(tmp_path.iterdir()))}-cards-20260508090000.jsonl.gz"
        path.write_bytes(bulk_file(*names) if content is None else content)
        return path

    return file_of


def names():
    return [card.name for card in catalogue.current().pools[Game.MAGIC]]


def before_the_switch(monkeypatch, action):
    """Run `action` once, when an import has staged everything."""
    store_packed = editions.store_packed

    def store_then_act(*args):
        monkeypatch.setattr(editions, "store_packed", store_packed)
        store_packed(*args)
        action()

    monkeypatch.setattr(editions, "store_packed", store_then_act)


def test_an_import_replaces_the_games_cards_and_says_so(file_of):
    import_files([file_of("Ember Tyrant", "Ash Tyrant")])
    output = io.StringIO()
    call_command("import_cards", "--force", file_of("Frost Tyrant"), stdout=output)
    assert names() == ["Frost Tyrant"]
    assert "Reading cards: 0%" in output.getvalue()
    assert "They replace the 2 cards of 2026-05-08" in output.getvalue()
    assert [model.objects.count() for model in (Edition, CardRow, PoolPart)] == [1, 1, 1]


def test_files_of_one_command_merge_and_may_be_of_both_games(file_of):
    sentry = file_of(content=duel_masters_file(duel_masters_card()))
    import_files([file_of("Ember Tyrant"), sentry, file_of("Frost Tyrant")])
    assert names() == ["Ember Tyrant", "Frost Tyrant"]
    assert len(catalogue.current().pools[Game.DUEL_MASTERS]) == 1


def test_one_bad_file_keeps_all_the_others_out(file_of):
    import_files([file_of("Ember Tyrant")])
    with pytest.raises(CommandError, match=r"it is empty\. The site's cards are unchanged"):
        call_command("import_cards", file_of("Frost Tyrant"), file_of(content=b""), verbosity=0)
    assert names() == ["Ember Tyrant"]
    assert [run.failure for run in ImportRun.objects.all()] == ["bad_file", ""]


def test_a_nul_in_the_data_is_no_obstacle(file_of):
    import_files([file_of("Ember\0Tyrant", "\0")])
    assert catalogue.current().pools[Game.MAGIC].get("Ember Tyrant")


def test_a_full_disk_leaves_the_old_cards_and_no_debris(file_of, monkeypatch):
    def fail():
        assert names() == ["Ember Tyrant"]
        raise OperationalError("database or disk is full")

    import_files([file_of("Ember Tyrant")])
    before_the_switch(monkeypatch, fail)
    with pytest.raises(ImportFailedError, match="disk is full"):
        import_files([file_of("Frost Tyrant")], force=True)
    assert (names(), CardRow.objects.count()) == (["Ember Tyrant"], 1)


def test_of_two_overlapping_imports_the_last_to_finish_wins_whole(file_of, monkeypatch):
    before_the_switch(monkeypatch, lambda: import_files([file_of("Frost Tyrant")]))
    import_files([file_of("Ember Tyrant")])
    assert names() == list(CardRow.objects.values_list("name", flat=True)) == ["Ember Tyrant"]


def test_a_stalled_import_that_was_swept_away_does_not_go_live(file_of, monkeypatch):
    def overtake():
        Edition.objects.update(written_at=timezone.now() - timedelta(hours=1))
        import_files([file_of("Frost Tyrant")])

    before_the_switch(monkeypatch, overtake)
    with pytest.raises(ImportFailedError, match="stalled"):
        import_files([file_of("Ember Tyrant")])
    assert (names(), CardRow.objects.count()) == (["Frost Tyrant"], 1)


def test_the_starter_pool_is_stored_once(django_assert_num_queries):
    ensure_cards()
    assert CardRow.objects.filter(name__in=["Lightning Bolt", "Aqua Hulcus"]).count() == 2
    with django_assert_num_queries(1):
        ensure_cards()


def test_a_new_releases_starter_pool_replaces_the_old_one():
    ensure_cards()
    Edition.objects.update(version="an earlier release")
    data_version = catalogue.current().data_version
    ensure_cards()
    assert catalogue.current().data_version != data_version


def test_the_starter_pool_never_replaces_an_import_that_overtook_it(file_of, monkeypatch):
    before_the_switch(monkeypatch, lambda: import_files([file_of("Ember Tyrant")]))
    ensure_cards()
    assert names() == ["Ember Tyrant"]


KILLED_MID_SWITCH = """
import os, pathlib, signal, sys, django
from django.conf import settings
settings.DATABASES["default"]["NAME"] = sys.argv[1]
django.setup()
from cards.importing import editions, import_files
make_live = editions._make_live
editions._make_live = lambda edition: (make_live(edition), os.kill(os.getpid(), signal.SIGKILL))
import_files([pathlib.Path(sys.argv[2])], force=True)
"""


@pytest.mark.django_db(transaction=True)
def test_a_process_killed_in_the_middle_of_the_switch_leaves_the_old_cards(file_of):
    import_files([file_of("Ember Tyrant")])
    database = connection.settings_dict["NAME"]
    process = subprocess.run(
        [sys.executable, "-c", KILLED_MID_SWITCH, database, file_of("Frost Tyrant")],
        env=os.environ | {"DJANGO_SETTINGS_MODULE": "tcgsite.settings"},
        cwd=Path(__file__).parents[3],
    )
    assert process.returncode == -signal.SIGKILL
    assert Edition.objects.filter(state="staged").count() == 1
    assert names() == ["Ember Tyrant"]
