import gzip
import json
from datetime import timedelta

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone

from cards import catalogue
from cards.importing import ImportFailedError, updating
from cards.importing.updating import download_cards
from cards.legality.pool.card import Game
from cards.models import Download
from tests.cards.scryfall_objects import json_lines, printing

pytestmark = pytest.mark.django_db

ENGLISH, TRANSLATED = "/default-cards.jsonl.gz", "/all-cards.jsonl.gz"


@pytest.fixture
def publish(upstream, settings):
    """Put both of Scryfall's files up, as of a day in June 2026."""

    def publish(day, status="legal"):
        card = printing(legalities={"modern": status})
        german = card | {"lang": "de", "printed_name": "Gluttyrann"}
        for kind, objects in (("default-cards", [card]), ("all-cards", [card, german])):
            description = {
                "updated_at": f"2026-06-{day:02}T09:00:00+00:00",
                "jsonl_download_uri": f"{settings.SCRYFALL_URL}/{kind}.jsonl.gz",
            }
            upstream.files[f"/bulk-data/{kind}"] = json.dumps(description).encode()
            upstream.files[f"/{kind}.jsonl.gz"] = gzip.compress(json_lines(*objects))

    publish(1)
    download_cards()
    upstream.requests.clear()
    return publish


def fetched(upstream):
    return [path for path, _ in upstream.requests if path.endswith(".gz")]


def update():
    call_command("import_cards", "--if-due", verbosity=0)


def status():
    return catalogue.current().pools[Game.MAGIC].get("Gluttyrann").legalities["modern"]


def days_ago(days):
    return timezone.now() - timedelta(days=days)


def test_the_next_days_ban_comes_in_the_english_file_and_costs_no_translation(upstream, publish):
    update()
    assert fetched(upstream) == []
    publish(2, "banned")
    update()
    update()
    assert (status(), fetched(upstream)) == ("banned", [ENGLISH])


def test_translations_are_fetched_weekly(upstream, publish):
    Download.objects.update(imported_at=days_ago(7))
    publish(8)
    update()
    update()
    assert fetched(upstream) == [TRANSLATED]


def test_a_broken_translated_file_neither_holds_up_a_ban_nor_is_fetched_again(upstream, publish):
    Download.objects.update(imported_at=days_ago(7))
    for day in (8, 9):
        publish(day, "banned")
        upstream.files[TRANSLATED] = b"broken"
        update()
    assert (status(), fetched(upstream)) == ("banned", [TRANSLATED, ENGLISH, ENGLISH])


def test_a_broken_file_waits_for_a_day_a_new_version_or_the_operator(upstream, publish):
    def fetches(action):
        upstream.requests.clear()
        upstream.files[ENGLISH] = b"broken"
        with pytest.raises(CommandError):
            action()
        return len(fetched(upstream))

    publish(2)
    assert [fetches(update), fetches(update)] == [1, 0]
    assert fetches(lambda: call_command("import_cards", verbosity=0)) == 1
    Download.objects.update(failed_at=days_ago(1))
    assert [fetches(update), fetches(update)] == [1, 0]
    publish(3)
    assert fetches(update) == 1


def test_a_file_past_the_size_limit_is_not_fetched_again(upstream, publish, monkeypatch):
    monkeypatch.setattr(updating.fetch, "__defaults__", (10,))
    publish(2)
    for _ in range(2):
        with pytest.raises(CommandError):
            update()
    assert fetched(upstream) == [ENGLISH]


def test_stopping_the_site_during_an_import_does_not_delay_the_next(publish, monkeypatch):
    def stop(*arguments, **options):
        raise SystemExit

    publish(2, "banned")
    with monkeypatch.context() as patch:
        patch.setattr(updating, "read_and_install", stop)
        with pytest.raises(SystemExit):
            update()
    update()
    assert status() == "banned"


def test_an_older_download_is_refused_before_it_is_fetched(upstream, publish):
    publish(3, "banned")
    update()
    publish(2)
    with pytest.raises(ImportFailedError, match="--force"):
        download_cards([Game.MAGIC])
    assert (status(), fetched(upstream)) == ("banned", [ENGLISH])
    call_command("import_cards", "--force", verbosity=0)
    assert status() == "legal"
