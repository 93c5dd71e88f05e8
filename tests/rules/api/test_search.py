from datetime import date

import pytest
from pytest_django.asserts import assertContains, assertNotContains

from cards.legality.pool.card import Card, Face, Game
from cards.models import RulingSet
from tests.rules.documents import MTR
from tests.rules.editions import CITED


def card(name, text="", type_line="Creature", game=Game.MAGIC, **translations):
    return Card(
        name,
        (Face(name, "{R}", type_line, text),),
        game=game,
        legalities={"modern": "legal"},
        translations={code: (each,) for code, each in translations.items()},
        oracle_id=name,
    )


CARDS = [
    card("Blood Comet", "Lands are <Mountains>.", pt="Cometa Sangrento", ja="血の彗星"),
    card("Zorvath, Ember Tyrant", "Trample", "Legendary Creature"),
    card("Quillmaster's Saga"),
    card("Thunder Jolt", de="Donnerknall"),
    card("Opening"),
    card("Vigilance"),
    card("The End"),
    card("Bolmerak Dragon", "Double breaker", game=Game.DUEL_MASTERS),
]
RULINGS = ["It keeps its name.", "An elephant that it meets stays a legend.", "It is red."]


@pytest.fixture
def search(client, install_cards, import_rules, import_documents):
    install_cards(CARDS)
    import_rules(CITED)
    import_documents(MTR)
    live = RulingSet.objects.create(state="live")
    for comment in RULINGS:
        live.rows.create(
            oracle_id="Blood Comet", source="wotc", published_at=date(2020, 1, 1), comment=comment
        )
    return lambda q, **more: client.get("/api/v1/search/", {"q": q, **more}).json()


def test_cards_are_recognised_in_a_question(search):
    expected = {
        "Blood Comet Quillmaster's Saga": ["Blood Comet", "Quillmaster's Saga"],
        "does blood comet's ability stop two thunder jolts?": ["Blood Comet", "Thunder Jolt"],
        "posso anular Cometa Sangrento?": ["Blood Comet"],
        "Was macht Donnerknall?": ["Thunder Jolt"],
        "血の彗星の能力": ["Blood Comet"],
        "can zorvath block?": ["Zorvath, Ember Tyrant?"],
        "can I respond to Jolt?": ["Thunder Jolt?"],
        "can I counter Blod Comett?": ["Blood Comet?"],
        "Can I counter Opening?": ["Opening"],
        "how big is my opening hand at the end": [],
        "Does Vigilance stop a block?": [],
        "vigilance": [],
    }
    assert {
        question: [each["name"] + "?" * each["guess"] for each in search(question)["cards"]]
        for question in expected
    } == expected


def test_a_cards_name_is_not_searched_as_words_but_its_keywords_are(search):
    found = search("Blood Comet Zorvath")
    assert [entry["slug"] for entry in found["entries"]] == ["trample"]
    assert "Trample" in [passage["title"] for passage in found["passages"]]


def test_the_rulings_that_bear_on_the_question_come_first(search):
    (found,) = search("Blood Comet and a legendary elephant")["cards"]
    assert found["text"] == "Lands are <Mountains>."
    assert [(each["comment"], each["relevant"]) for each in found["rulings"]] == [
        (RULINGS[1], True),
        (RULINGS[0], False),
        (RULINGS[2], False),
    ]


def test_a_citation_gives_its_section(search):
    assert [(p["book"], p["number"]) for p in search("mtr 4.2")["passages"]] == [("MTR", "4.2")]
    assert [p["number"] for p in search("MTR 4")["passages"]] == ["4", "4.1", "4.2"]


def test_a_duel_masters_card_gets_none_of_magics_rules(search):
    found = search("Bolmerak Dragon deck")
    assert (found["passages"], found["entries"][0]["game"]) == ([], "duel-masters")
    assert search("Bolmerak Dragon", game="magic")["cards"] == []


def test_a_loose_match_is_called_a_guess(search, client):
    loose = "my uncle keeps an elephant in his garage"
    assert (search(loose)["guess"], search("how do I win the game")["guess"]) == (True, False)
    assertContains(client.get("/glossary/", {"q": loose}), "is a guess")
    assertNotContains(client.get("/glossary/", {"q": "trample"}), "is a guess")


def test_a_leading_card_shows_the_ruling_that_answers_before_its_text(search, client):
    html = client.get("/glossary/", {"q": "Blood Comet elephant", "lang": "pt"}).text
    parts = ("Cometa Sangrento", RULINGS[1], "&lt;Mountains&gt;", RULINGS[0], "CR 702.19b")
    assert (places := [html.index(part) for part in parts]) == sorted(places)


def test_a_card_that_a_ruling_names_is_linked(search, client):
    RulingSet.objects.get().rows.create(
        oracle_id="Blood Comet",
        source="wotc",
        published_at=date(2020, 1, 1),
        comment="It stops <all> but Thunder Jolt.",
    )
    page = client.get("/glossary/", {"q": "Blood Comet"})
    assertContains(page, "&lt;all&gt; but <a href=")
    assertContains(page, "data-card>Thunder Jolt</a>")


def test_a_section_leads_a_call_that_no_entry_settles(search):
    best = search("how long is a top 8 match")["best"]
    assert (best["book"], best["number"]) == ("MTR", "B")


def test_a_citation_of_a_missing_book_says_so(search, client):
    assertContains(client.get("/glossary/results/?q=IPG+2.5"), "does not hold the official text")


def test_no_query_finds_nothing_and_a_wrong_game_is_refused(search):
    assert search("") == {"best": None, "entries": [], "passages": [], "cards": [], "guess": False}
    assert "game" in search("tap", game="chess")


def test_a_card_leads_only_when_the_query_is_about_it(search):
    about = search("Thunder Jolt rulings")
    assert about["best"] == about["cards"][0]
    call = search("Player cast Thunder Jolt with the wrong mana and noticed a turn later")
    assert (call["best"], call["best"]["slug"]) == (call["entries"][0], "game-rule-violation")
    assert [each["name"] for each in call["cards"]] == ["Thunder Jolt"]


def test_a_citation_leads_with_its_passage(search):
    found = search("702.19b")
    assert (found["best"], found["best"]["number"]) == (found["passages"][0], "702.19b")
