import io
from datetime import date, timedelta

import httpx
import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone

from cards import catalogue
from cards.importing import ImportFailedError, download_due, ensure_cards
from cards.importing.updating import download_cards
from cards.legality.pool.card import Card, Face, Game
from cards.models import ImportRun
from foundation.outside import download
from tests.cards.scryfall_objects import bulk_file

pytestmark = pytest.mark.django_db

DESCRIPTION, BULK = "/bulk-data/all-cards", "/all-cards.jsonl.gz"
TYRANT = Card("Ember Tyrant", (Face("Ember Tyrant"),))
SENTRY = Card("Tidal Sentry", (Face("Tidal Sentry"),), Game.DUEL_MASTERS)


def sources():
    return [pool.data.source for pool in catalogue.current().pools.values()]


def failure_of_magic():
    with pytest.raises(ImportFailedError) as caught:
        download_cards([Game.MAGIC])
    assert sources()[0] == "starter"
    assert ImportRun.objects.get().failure == caught.value.failure
    return caught.value


def test_with_no_file_both_games_are_downloaded(upstream, tmp_path):
    output = io.StringIO()
    call_command("import_cards", stdout=output)
    assert sources() == ["scryfall", "duel-masters-json"]
    assert catalogue.current().pools[Game.MAGIC].data.as_of == date(2026, 6, 1)
    assert "Downloading: 0%" in output.getvalue()
    assert list(tmp_path.iterdir()) == []


def test_data_that_has_not_changed_is_not_imported_again(upstream):
    download_cards()
    data_version = catalogue.current().data_version
    assert download_cards().detail.count("up to date") == 2
    assert catalogue.current().data_version == data_version
    assert upstream.requests.count((BULK, None)) == 1


def test_progress_is_in_the_database_at_every_stage(upstream):
    seen = []
    download_cards([Game.MAGIC], lambda _: seen.append(ImportRun.objects.running().get().stage))
    assert list(dict.fromkeys(seen)) == ["downloading", "reading", "storing"]


@pytest.mark.parametrize(
    ("faults", "pauses"),
    [
        ([(503, {}), (500, {})], [1, 3]),
        ([(429, {})], [30]),
        ([(429, {"Retry-After": 7})], [7]),
    ],
)
def test_a_busy_server_is_asked_again_after_a_pause(upstream, faults, pauses):
    upstream.faults[DESCRIPTION] += faults
    download_cards([Game.MAGIC])
    assert (sources()[0], upstream.pauses) == ("scryfall", pauses)


@pytest.mark.parametrize("resumes", [True, False])
def test_a_broken_transfer_resumes_or_starts_over(upstream, resumes):
    upstream.faults[BULK].append("cut")
    upstream.resumes = resumes
    download_cards([Game.MAGIC])
    assert (sources()[0], upstream.requests[3]) == ("scryfall", (BULK, "bytes=50-"))


def test_a_silent_server_times_out(upstream, monkeypatch):
    monkeypatch.setattr(download, "TIMEOUT", httpx.Timeout(0.03))
    upstream.faults[DESCRIPTION] += ["hang"] * 4
    error = failure_of_magic()
    assert (error.failure, upstream.pauses) == ("unreachable", [1, 3, 9])
    assert "timed out" in str(error)


@pytest.mark.parametrize("fault", [(404, {}), (429, {"Retry-After": 3600})])
def test_a_refusal_that_will_last_is_not_retried(upstream, fault):
    upstream.faults[DESCRIPTION].append(fault)
    assert (failure_of_magic().failure, upstream.pauses) == ("refused", [])


@pytest.mark.parametrize(
    ("path", "content", "cause"),
    [
        (DESCRIPTION, b"<html>Log in to the Wi-Fi</html>", "does not describe a bulk file"),
        (DESCRIPTION, b'{"updated_at": "2026-06-01T00:00:00Z"}', "jsonl_download_uri"),
        (DESCRIPTION, b" " * (2 << 20), "sent more than"),
        (BULK, bulk_file("Ember Tyrant")[:-9], "all-cards.jsonl.gz: it is cut short"),
        (BULK, None, "holds no Magic cards"),
    ],
    ids=["portal", "no address", "endless", "truncated", "other game"],
)
def test_a_wrong_answer_changes_nothing(upstream, path, content, cause):
    upstream.files[path] = content or upstream.files["/dm.json"]
    error = failure_of_magic()
    assert error.failure == "bad_file"
    assert cause in str(error)


def test_one_game_is_imported_though_the_other_fails(upstream):
    del upstream.files[BULK]
    with pytest.raises(CommandError, match=r"404 Not Found\. The Magic cards are unchanged"):
        call_command("import_cards", verbosity=0)
    assert sources() == ["starter", "duel-masters-json"]


def test_only_one_download_runs_at_a_time(upstream):
    ImportRun.objects.create(is_download=True)
    assert not download_due()
    with pytest.raises(ImportFailedError, match="Another download"):
        download_cards()
    assert upstream.requests == []


def test_a_killed_download_does_not_bar_the_next(upstream):
    ImportRun.objects.create(is_download=True, heard_at=timezone.now() - timedelta(minutes=5))
    assert download_due()
    download_cards()
    assert [run.failure for run in ImportRun.objects.all()] == ["", "interrupted"]


def test_starter_data_is_due_for_a_download():
    ensure_cards()
    assert download_due()


@pytest.mark.parametrize(("age", "due"), [(0, False), (1, True)])
def test_magic_data_is_due_once_it_is_old(install_cards, age, due):
    install_cards([SENTRY], as_of=date(2006, 1, 1))
    install_cards([TYRANT], as_of=timezone.localdate() - timedelta(days=age))
    assert download_due() is due


def test_if_due_fetches_only_the_game_that_needs_it(upstream, install_cards):
    install_cards([TYRANT], as_of=timezone.localdate())
    for _ in range(2):
        call_command("import_cards", "--if-due", verbosity=0)
    assert upstream.requests == [("/dm.json", None)]


def test_a_new_site_gets_the_english_file_first_and_the_translations_after_it(upstream):
    description = upstream.files["/bulk-data/all-cards"].replace(b"all-cards", b"english")
    upstream.files["/bulk-data/default-cards"] = description
    upstream.files["/english.jsonl.gz"] = upstream.files["/all-cards.jsonl.gz"]
    upstream.faults["/all-cards.jsonl.gz"] = [(404, {})]
    with pytest.raises(ImportFailedError):
        download_cards([Game.MAGIC])
    assert sources()[0] == "scryfall"
    download_cards([Game.MAGIC])
    cards = [path for path, _ in upstream.requests if path.endswith(".gz")]
    assert cards == ["/english.jsonl.gz", "/all-cards.jsonl.gz", "/all-cards.jsonl.gz"]
