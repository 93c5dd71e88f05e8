"""A language is added with data files and one line of settings."""

import pytest

pytestmark = pytest.mark.django_db

FILES = {
    "languages/qq/language": """
        stop_words = "wot iz"
        after_stemming = [["(?:ul|im)$", ""]]
    """,
    "languages/qq/terms": '[magic]\nflicker = { term = "Zwinkul" }',
    "languages/qq/glossary/magic/zones/moving": """
        [flicker]
        definition = "Da karta vupp en kommul bakka."
        example = "[[Cloudshift]] zwinkul da bestia."
    """,
    "languages/qq/asks/magic/zones": 'flicker = ["blorpul da snarfim"]',
    "languages/qq/lessons/magic-first": 'title = "Primul kartim"',
}


@pytest.fixture(autouse=True)
def made_up_language(content, settings):
    content(FILES, whole=True)
    settings.LANGUAGES = [*settings.LANGUAGES, ("qq", "Qoqish")]


@pytest.mark.parametrize(
    "query",
    ["Zwinkul", "wot iz zwinkim", "kommim bakka", "snarful blorpim"],
    ids=["term", "stop words and stem", "definition", "way of asking"],
)
def test_the_search_finds_its_one_entry(client, query):
    best = client.get("/api/v1/glossary/", {"q": query, "lang": "qq"}).json()["results"][0]
    assert (best["slug"], best["language"], best["term"]) == ("flicker", "qq", "Zwinkul")
    assert "Zwinkul" in client.get("/glossary/", {"q": query, "lang": "qq"}).text


def test_its_term_is_found_from_another_language(client):
    best = client.get("/api/v1/glossary/?q=zwinkul&lang=en").json()["results"][0]
    assert (best["term"], best["terms"]["qq"]) == ("Flicker", "Zwinkul")


def test_another_languages_term_is_found_from_it(client):
    best = client.get("/api/v1/glossary/?q=atropelar&lang=qq").json()["results"][0]
    assert best["slug"] == "trample"


def test_what_it_lacks_is_shown_in_english_with_a_notice(client):
    best = client.get("/api/v1/glossary/?q=trample&lang=qq").json()["results"][0]
    assert (best["language"], best["term"]) == ("en", "Trample")
    for address in (best["url"], "/learn/magic-first/", "/learn/"):
        assert "not been translated" in client.get(address, {"lang": "qq"}).text
    assert "not been translated" not in client.get("/glossary/magic/flicker/?lang=qq").text
    lesson = client.get("/api/v1/tutorials/magic-first/?lang=qq").json()
    assert (lesson["title"], lesson["partly_in_english"]) == ("Primul kartim", True)


@pytest.mark.parametrize(
    ("query", "is_marked"), [("", True), ("trample", True), ("Zwinkul", False)]
)
def test_the_list_and_the_results_mark_an_entry_in_english(client, query, is_marked):
    html = client.get("/glossary/", {"q": query, "lang": "qq"}).text
    assert ('badge-warn">in English<' in html) is is_marked
    assert 'Zwinkul <span class="badge badge-warn">' not in html
