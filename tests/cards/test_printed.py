from datetime import date

import pytest

from cards import catalogue
from cards.catalogue.printed import printed_texts
from cards.importing.files import import_files
from cards.legality.pool.card import Game
from cards.sources.files import CardFile, read_files
from tests.cards.scryfall_objects import json_lines, printing, two_faced
from tests.shared import shared_path, shared_records

OTHERS = [printing(f"Card {number}") for number in range(3)]


def german(text, released="2020-01-10", **fields):
    words = {"printed_name": "Gluttyrann", "printed_type_line": "Kreatur", "printed_text": text}
    return printing(lang="de", released_at=released, **words | fields)


@pytest.fixture
def load(db, tmp_path):
    def load(*objects):
        path = tmp_path / "cards-2026-05-08.jsonl"
        path.write_bytes(json_lines(*objects))
        import_files([path])

    return load


@pytest.fixture
def printed(client):
    def printed(name, language="de"):
        found = client.get("/api/v1/cards/", {"q": name, "lang": language}).json()["results"]
        return [card["printed"] for card in found]

    return printed


def test_the_api_gives_the_newest_printing_in_the_requests_language(load, printed):
    load(german("Alt."), german("Neu.", "2024-01-01"), german("Mittel.", "2022-01-01"), printing())
    words = {"name": "Gluttyrann", "type_line": "Kreatur", "text": "Neu."}
    assert printed("ember") == [words | {"faces": [words]}]
    assert printed("ember", "pt") == printed("ember", "en") == [None]


@pytest.mark.parametrize("newer", [{"printed_text": None}, {"flavor_name": "Monster"}])
def test_a_printing_without_text_or_under_another_name_gives_way(load, printed, newer):
    load(german("Alt."), german("Neu.", "2024-01-01", **newer))
    assert printed("ember")[0]["text"] == "Alt."


def test_a_translated_name_alone_is_no_printed_text(load, printed):
    load(printing(lang="de", printed_name="Gluttyrann"))
    assert printed("ember") == [None]


def test_each_face_has_its_own_words(load, printed):
    card = two_faced(printed=("Früh", "Spät"), lang="de")
    for face, text in zip(card["card_faces"], ("Eins.", "Zwei."), strict=True):
        face["printed_text"] = text
    load(card)
    [words] = printed("dawn")
    assert (words["name"], words["type_line"]) == ("Früh // Spät", "")
    assert [face["text"] for face in words["faces"]] == ["Eins.", "Zwei."]


def test_cards_that_share_a_name_keep_their_own_words(load, printed):
    load(german("Echt."), printing(oracle_id="another", legalities={}))
    assert [each and each["text"] for each in printed("ember")] == ["Echt.", None]


def test_an_english_file_keeps_the_texts_and_a_newer_printing_still_wins(load, printed):
    load(printing(), german("Neu.", "2024-01-01"), *OTHERS)
    load(printing(), german("Alt."), *OTHERS)
    assert printed("ember")[0]["text"] == "Neu."
    load(printing(), german("Neuer.", "2025-01-01"), *OTHERS)
    load(printing(oracle_id="from another maker"), *OTHERS)
    assert printed("ember")[0]["text"] == "Neuer."


def test_many_cards_take_one_query(load, django_assert_num_queries):
    load(german("Text."), *OTHERS)
    cards = list(catalogue.current().pools[Game.MAGIC])
    with django_assert_num_queries(1):
        found = printed_texts(cards, "de")
    assert {card.name: words.text for card, words in found.items()} == {"Ember Tyrant": "Text."}


def test_a_scanned_printing_gives_the_image_and_the_artist(tmp_path):
    def battle(url, artist, **fields):
        back = {"name": "Beast", "colors": [], "image_uris": {"normal": f"{url}/back"}}
        front = {"name": "Siege", "defense": "4", "colors": ["R"], "image_uris": {"normal": url}}
        own = {"layout": "transform", "card_faces": [front, back], "artist": artist}
        return printing("Siege // Beast", **own | fields)

    path = tmp_path / "cards.jsonl"
    path.write_bytes(json_lines(battle("soon", "A", image_status="placeholder"), battle("u", "B")))
    [card] = read_files([CardFile(path)], date(2026, 10, 1))[0].cards
    assert [(f.defence, card.colours_of(f), card.image_of(f), f.artist) for f in card.faces] == [
        ("4", ("R",), "u", "B"),
        (None, (), "u/back", "B"),
    ]


def test_scryfalls_own_objects_give_all_that_drawing_a_card_needs():
    paths = sorted(shared_path("data/scryfall-samples").iterdir())
    [game] = read_files([CardFile(path) for path in paths], date(2026, 12, 1))
    cards = {card.oracle_id: card for card in game.cards}
    translated = 0
    for source in (each for path in paths for each in shared_records(path)):
        if (card := cards.get(source.get("oracle_id"))) is None:
            continue
        sides = source.get("card_faces") or [source]
        assert card.printings
        for face, side in zip(card.faces, sides, strict=True):
            assert face.defence == side.get("defense")
            if "colors" in side:
                assert set(card.colours_of(face)) == set(side["colors"]), card.name
            assert bool(face.artist) >= bool(source.get("artist")), card.name
        if source["lang"] not in ("en", "ph") and sides[0].get("printed_text"):
            translated += 1
            assert all(face.text for face in game.printed.of(card)[source["lang"]].faces)
    assert translated > 100
    assert sum(not card.image_of(f) for card in game.cards for f in card.faces) < 10
