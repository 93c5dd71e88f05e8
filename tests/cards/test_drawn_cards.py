import re
from datetime import date

import pytest
from django.db import connection
from django.template import Context, Template
from django.test.utils import CaptureQueriesContext
from django.utils import translation
from django.utils.html import strip_tags

from cards.analysis.cited_cards import cited_cards
from cards.analysis.drawing import Line, draw
from cards.decks.storing import create_deck
from cards.importing import install
from cards.legality.pool.card import Card, CardData, Face
from cards.legality.pool.card_pool import CardPool
from cards.legality.pool.packing import pack
from cards.sources.files import CardFile, read_files
from cards.templatetags.drawn_cards import drawn_card
from tests.cards.scryfall_objects import json_lines, printing

GERMAN = {"lang": "de", "printed_type_line": "Kreatur — Drache", "printed_text": "Fliegend"}


@pytest.fixture
def dragons(db, tmp_path):
    """A hundred cards, each of which was also printed in German."""
    objects = [printing(f"Dragon {number}") for number in range(100)]
    objects += [each | GERMAN | {"printed_name": f"Der {each['name']}"} for each in objects]
    path = tmp_path / "all-cards-20260508090000.jsonl"
    path.write_bytes(json_lines(*objects))
    [game] = read_files([CardFile(path)], date(2026, 5, 10))
    cards = list(game.cards)
    install([game])
    return cards


def words(html):
    return " ".join(strip_tags(html.replace("<", " <")).split())


def two_faces(layout):
    faces = Face("Dawn", "{W}", "Instant", "Gain 1 life."), Face("Dusk", "{B}", "Sorcery")
    return Card("Dawn // Dusk", faces, layout=layout, colours=("W", "B"))


@pytest.mark.parametrize(
    ("layout", "sides"), [("transform", 2), ("modal_dfc", 2), ("split", 1), ("not yet known", 1)]
)
def test_every_face_is_drawn_in_its_own_colour(layout, sides):
    html = drawn_card(two_faces(layout), "full")
    assert html.count('"drawn-side"') == sides
    assert re.findall(r"drawn-face frame-(\w+)", html) == ["w", "b"]
    assert words(html) == "Dawn W Instant Gain 1 life. Dusk B Sorcery"


@pytest.mark.parametrize(
    ("type_line", "text", "line"),
    [
        ("Planeswalker — Ember", "−X: Draw X cards.", Line("Draw X cards.", "−X")),
        ("Enchantment — Saga", "I, II — Scry 1.", Line("Scry 1.", "I, II")),
        ("Artifact", "{2}: Scry 1.", Line("{2}: Scry 1.")),
    ],
)
def test_loyalty_costs_and_chapters_stand_apart(type_line, text, line):
    [face] = draw(Card("Ember", (Face("Ember", "", type_line, text),)), "en").faces
    assert face.oracle_lines == [line]


@pytest.mark.parametrize("size", ["row", "tile", "full"])
def test_a_cards_words_stay_text(size):
    face = Face("<b>", "<u>", "<s>", "(<script>) {T}", "<em>")
    assert not re.search("<(b|u|s|script|em)>", drawn_card(Card("<b>", (face,)), size))


def test_a_reader_gets_the_printed_text_and_the_oracle_text_behind_one_tap(client, dragons):
    shown, oracle = client.get("/cards/magic/Dragon 7?preview&lang=de").text.split("<details")
    assert words(shown) == "Der Dragon 7 Dragon 7 2 R Kreatur — Drache Fliegend"
    assert words(oracle).endswith("der verbindlich ist Dragon 7 Creature — Dragon Flying")
    assert "<details" not in client.get("/cards/magic/Dragon 7?preview&lang=en").text


def test_a_hundred_drawn_cards_make_one_query(dragons, django_assert_num_queries):
    sizes = "".join(f'{{% drawn_card each "{size}" %}}' for size in ("row", "tile", "full"))
    page = Template(
        f"{{% load drawn_cards %}}{{% for each in cards|drawings %}}{sizes}{{% endfor %}}"
    )
    with translation.override("de"), django_assert_num_queries(1):
        assert page.render(Context({"cards": dragons})).count("Fliegend") == 200


def test_a_deck_of_a_hundred_cards_makes_as_many_queries_as_one_of_two(client, dragons, owner):
    client.force_login(owner)
    counts = []
    for size in (2, 2, 100):
        deck = create_deck(
            owner, "Deck", "modern", "\n".join(f"1 {c.name}" for c in dragons[:size])
        )
        with CaptureQueriesContext(connection) as queries:
            assert client.get(deck.get_absolute_url() + "?lang=de").text.count("Der Dragon") >= size
        counts.append(len(queries))
    assert counts[1] == counts[2]


def test_a_cards_page_dates_a_status_once_the_bans_are_too_old(client, dragons, verdict_day):
    def modern():
        return re.search("Modern (.*?) Legacy", words(client.get("/cards/magic/Dragon 7").text))[1]

    assert modern() == "Legal"
    verdict_day.today = date(2040, 1, 1)
    assert modern().startswith("Legal as of ")


def test_a_cards_page_explains_its_keywords(client, dragons):
    assert "Keywords on this card Flying " in words(client.get("/cards/magic/Dragon 7").text)


@pytest.mark.parametrize(
    ("ruling", "names"),
    [
        ("If Ember Tyrant meets Dawn, Keeper of Keys, it dies.", ["Dawn, Keeper of Keys"]),
        ("An effect such as Humility's applies.", ["Humility"]),
        ("Humility is a virtue, and so is humility.", []),
        ("It is a Shapeshifter, unlike Titan’s Anvil.", ["Titan’s Anvil"]),
        ("It differs from Humility Unbound.", []),
    ],
)
def test_a_ruling_links_only_what_is_surely_another_card(ruling, names):
    known = "Ember Tyrant", "Dawn, Keeper of Keys", "Dawn", "Humility", "Titan's Anvil"
    cards = [Card(name, (Face(name, "", "Artifact"),)) for name in known]
    cards.append(Card("Shapeshifter", (Face("Shapeshifter", "", "Creature — Shapeshifter"),)))
    pool = CardPool(pack(cards), CardData("scryfall", date(2026, 5, 8)))
    assert [ruling[start:end] for start, end in cited_cards(ruling, cards[0], pool)] == names
