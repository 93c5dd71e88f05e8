from datetime import date

import pytest

from cards.models import AnnouncedBan


@pytest.fixture
def found(client):
    return lambda **query: [
        c["name"] for c in client.get("/api/v1/cards/", query).json()["results"]
    ]


@pytest.mark.parametrize(
    ("query", "names"),
    [
        ({"q": "EMBER"}, ["Ember", "Ember Tyrant", "Ash and Ember"]),
        ({"q": "tyrant, ember"}, ["Ember Tyrant"]),
        ({"q": "gluh"}, ["Ember"]),
        ({"q": "残り"}, ["Ember"]),
        ({"q": "ocaso"}, ["Dawn // Dusk?"]),
        ({"q": "dawn/dusk"}, ["Dawn // Dusk?"]),
        ({"q": "rock"}, ["100% Stone"]),
        ({"q": "%"}, []),
        ({"q": "|"}, []),
        ({"q": "ash " * 99}, ["Ash and Ember"]),
        ({"q": "t:dragon or c:wb", "format": "modern", "mana_value": 5}, ["Ember Tyrant"]),
        ({"game": "duel-masters"}, ["Tidal Sentry"]),
        ({"type": "dragon legendary"}, ["Ember Tyrant"]),
        ({"color": ["W", "B"]}, ["Dawn // Dusk?"]),
        ({"color": "W"}, ["Dawn // Dusk?"]),
        ({"color": ["W", "R"]}, []),
        ({"color": "C"}, ["100% Stone"]),
        ({"color": "Water"}, ["Tidal Sentry"]),
        ({"mana_value": 1}, ["Ash and Ember", "Ember"]),
        ({"mana_value": 0, "q": "ember"}, []),
        ({"text": "flying dragon"}, ["Ember Tyrant"]),
        ({"format": "modern"}, ["Dawn // Dusk?", "Ember", "Ember Tyrant"]),
        ({"format": "duel-masters"}, ["Tidal Sentry"]),
    ],
)
def test_a_search_finds_exactly_its_cards_closest_first(found, query, names):
    assert found(**query) == names


def test_the_format_filter_follows_a_ban_announced_after_the_data(found):
    assert found(q="tyrant", format="modern") == ["Ember Tyrant"]
    AnnouncedBan.objects.create(
        card="Ember Tyrant", format="modern", status="banned", effective=date(2026, 5, 9)
    )
    assert found(q="tyrant", format="modern") == []


def test_an_unsupported_keyword_is_refused_by_name(client):
    answer = client.get("/api/v1/cards/", {"q": "c:r artist:avon"})
    assert answer.status_code == 400
    assert answer.json()["q"][0].startswith("“artist:avon”, at character 5: This keyword is not")


def test_a_card_comes_with_its_faces_and_names(client):
    [card] = client.get("/api/v1/cards/?q=aurora").json()["results"]
    assert [face["name"] for face in card["faces"]] == ["Dawn", "Dusk?"]
    assert (card["colors"], card["translations"]) == (["W", "B"], {"pt": ["Aurora // Ocaso"]})


def test_pages_cover_every_card_once_in_a_fixed_number_of_queries(
    client, django_assert_max_num_queries
):
    client.get("/api/v1/cards/")
    with django_assert_max_num_queries(3):
        first = client.get("/api/v1/cards/?page_size=4").json()
    second = client.get(first["next"]).json()
    names = {card["name"] for card in first["results"] + second["results"]}
    assert (first["count"], len(names), second["next"]) == (6, 6, None)


@pytest.mark.parametrize(
    "query",
    [
        {"q": "a\0"},
        {"q": "a" * 501},
        {"q": "f:historic"},
        {"game": "chess"},
        {"color": "P"},
        {"mana_value": "nan"},
        {"mana_value": "-1"},
        {"format": "frontier"},
        {"format": "historic"},
    ],
)
def test_a_bad_filter_is_refused_by_name(client, query):
    answer = client.get("/api/v1/cards/", query)
    assert answer.status_code == 400
    assert query.keys() <= answer.json().keys()
