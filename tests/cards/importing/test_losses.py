import subprocess

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from django.urls import reverse

from cards import catalogue
from cards.importing import ensure_cards, uploads
from cards.legality.pool.card import Game
from cards.models import RulingRow
from tests.cards.scryfall_objects import json_lines, printing, ruling

pytestmark = pytest.mark.django_db

CARDS = [printing(f"Tyrant {number}") for number in range(20)]


@pytest.fixture
def run(tmp_path):
    def run(objects, *options, name="cards-2026-05-08.jsonl"):
        (tmp_path / name).write_bytes(json_lines(*objects))
        call_command("import_cards", *options, tmp_path / name, verbosity=0)

    return run


def pool():
    return catalogue.current().pools[Game.MAGIC]


@pytest.mark.parametrize(
    ("objects", "name", "reason"),
    [
        (CARDS[:17], "cards-2026-05-09.jsonl", "lacks 3 of the site's 20 cards"),
        ([printing(f"Other {n}") for n in range(30)], "cards-2026-05-09.jsonl", "lacks 20 of"),
        (CARDS, "cards-2026-05-07.jsonl", "from 2026-05-07, which is older"),
        (CARDS, "cards.jsonl", "name has no date"),
    ],
)
def test_a_cut_or_older_file_needs_force(run, objects, name, reason):
    run(CARDS)
    before = pool()
    with pytest.raises(CommandError, match=f"{reason}.*--force") as caught:
        run(objects, name=name)
    assert (caught.value.returncode, pool()) == (2, before)
    run(objects, "--force", name=name)
    assert pool() is not before
    assert len(pool()) == len(objects)


def test_a_file_of_the_same_day_may_lack_a_tenth(run):
    run(CARDS)
    run(CARDS[:18])
    assert len(pool()) == 18


def test_the_starter_pool_is_always_replaced(run):
    ensure_cards()
    run(CARDS[:1], name="cards-2020-05-08.jsonl")
    assert len(pool()) == 1


def test_a_cut_file_of_rulings_needs_force(run):
    rulings = [ruling(f"Ruling {number}.") for number in range(300)]
    run(rulings)
    with pytest.raises(CommandError, match="has 150 rulings, and the site has 300"):
        run(rulings[:150])
    assert RulingRow.objects.count() == 300
    run(rulings[:150], "--force")
    assert RulingRow.objects.count() == 150


def test_an_english_file_keeps_the_translations_and_a_translated_one_corrects_them(run):
    def german(word):
        return [card | {"lang": "de", "printed_name": word + card["name"]} for card in CARDS]

    run(CARDS + german("Falscher "))
    run([*CARDS, german("Neuer ")[0]], name="cards-2026-05-09.jsonl")
    assert pool().get("Tyrant 0").translations == {"de": ("Neuer Tyrant 0", "Falscher Tyrant 0")}
    assert pool().get("Falscher Tyrant 1").name == "Tyrant 1"
    run(CARDS + german("Echter "), name="cards-2026-05-10.jsonl")
    assert pool().get("Tyrant 1").translations == {"de": ("Echter Tyrant 1",)}


@pytest.mark.parametrize("force", [False, True])
def test_the_admins_upload_offers_the_same_choice(
    admin_client, settings, tmp_path, monkeypatch, force
):
    settings.DATA_DIR, commands = tmp_path, []
    monkeypatch.setattr(uploads.threading.Thread, "start", lambda thread: thread.run())
    monkeypatch.setattr(subprocess, "run", lambda command, check: commands.append(command))
    form = {"file": SimpleUploadedFile("cards.json", b"[]")} | ({"force": "on"} if force else {})
    admin_client.post(reverse("admin:upload_cards"), form)
    assert ["--force" in command for command in commands] == [force]


@pytest.mark.parametrize("key", ["normal", "jpeg"])
def test_either_name_of_the_image_is_read(run, key):
    run([printing(image_uris={key: "https://example.org/tyrant.jpg"})])
    assert pool().get("Ember Tyrant").image_url == "https://example.org/tyrant.jpg"
