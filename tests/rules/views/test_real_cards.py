import pytest
from django.utils import translation
from rest_framework.test import APIClient

from cards.legality.pool.card import Card, Face, Game
from rules.reference.content import site_glossary
from rules.tutorials import kitchen
from rules.tutorials.addresses import lesson_addresses
from rules.tutorials.lessons import library
from rules.tutorials.lessons.prose import spans, texts_in
from tests.languages import LANGUAGES

pytestmark = pytest.mark.django_db


@pytest.fixture
def cards(install_cards):
    owl = Face(
        "Twin", "{1}{U}", "Creature — Bird", "Flying\n{T}: Tap <b>target</b> land.", "1", "2"
    )
    beast = Face("Twin", "{3}", "Creature — Beast Folk", "Blocker", "2000")
    install_cards(
        [
            Card(
                "Twin", (owl,), legalities={"modern": "legal"}, translations={"de": ("Zwilling",)}
            ),
            Card("Twin", (beast,), Game.DUEL_MASTERS, colours=("Fire",)),
        ]
    )


def test_the_route_explains_each_part_in_the_readers_language(client, cards):
    answer = client.get("/api/v1/explain/?card=zwilling&lang=de").json()
    cost, _, flying, _, numbers = answer["parts"]
    assert (answer["name"], cost["text"], numbers["text"]) == ("Twin", "{1}{U}", "1/2")
    assert flying["entries"] == ["keyword", "flying"]
    assert flying["explanation"].startswith("Schlüsselwort.")
    other = client.get("/api/v1/explain/?card=Twin&game=duel-masters").json()
    assert other["parts"][2]["entries"] == ["blocker"]


@pytest.mark.parametrize(
    ("query", "status"),
    [("", 400), ("card=Twi", 404), ("card=Twin&game=go", 400), ("card=" + "x" * 5000, 400)],
    ids=["no name", "unknown name", "unknown game", "long name"],
)
def test_the_route_guesses_no_card(client, cards, query, status):
    assert client.get(f"/api/v1/explain/?{query}").status_code == status


@pytest.mark.parametrize("path", ["/cards/magic/Twin", "/learn/card/?card=twin&game=magic"])
def test_pages_explain_a_card_and_keep_its_text_as_text(client, cards, path):
    page = client.get(path).text
    assert '<a href="/glossary/magic/activated-ability/">Activated ability</a>' in page
    assert "Tap <b>" not in page
    assert "&lt;b&gt;" in page


def test_an_unfinished_name_gets_suggestions(client, cards):
    page = client.get("/learn/card/?card=twi&game=magic").text
    assert "card=Twin" in page
    assert "data-name" not in page


def test_a_stored_deck_can_be_learnt(client, cards, owner):
    client.force_login(owner)
    deck = {"name": "Owls", "format": "modern", "decklist": "4 Twin\n1 No Such Card"}
    program = APIClient()
    program.force_authenticate(owner)
    made = program.post("/api/v1/decks/", deck, format="json").json()
    section = client.get(f"/decks/{made['id']}/").text.partition('id="learn-this-deck"')[2]
    assert "/glossary/magic/flying/" in section
    assert "4 cards" in section


@pytest.mark.parametrize(
    "path", ["/learn/", "/glossary/magic/commander-tax/", "/glossary/magic/commander-format/"]
)
def test_the_commander_lesson_is_easy_to_find(client, path):
    assert 'href="/learn/guides/magic-commander/"' in client.get(path).text


@pytest.mark.parametrize("slug", ["magic", "commander", "duel-masters"])
def test_the_kitchen_table_is_kept_and_its_data_fits_together(client, slug):
    way, path = kitchen.ways()[slug], f"/learn/kitchen-table/{slug}/"
    assert path in lesson_addresses()
    assert client.get(path).text.count("data-step=") == len(way.setup + way.turn)
    assert {step.jump_to for step in kitchen.steps(way)} <= {"", *way.turn}
    with translation.override("en"):
        assert [each["id"] for each in kitchen.script_data(way)["counters"]] == list(way.starts)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_table_and_the_commander_lesson_link_to_entries(language):
    contents = [(way.game, kitchen.steps(way)) for way in kitchen.ways().values()]
    for game, content in (*contents, ("magic", library.guides()["magic-commander"])):
        for text in texts_in(content):
            slugs = {span.slug for span in spans(text.in_language(language), game)} - {""}
            assert all(site_glossary().get(game, slug) for slug in slugs), text.key
