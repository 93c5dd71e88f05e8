import re
from datetime import date

import pytest
from django.urls import reverse
from django.utils.html import strip_tags

from cards.models import AnnouncedBan, Edition, HallOfFameEntry, ImportRun
from cards.views import search
from tests.cards.search.conftest import card


def words(answer):
    return " ".join(strip_tags(re.sub("</t[dh]>", " ", answer.text)).split())


@pytest.fixture
def open_card(client):
    def open_card(name, game="magic", **query):
        return client.get(reverse("cards:card", args=[game, name]), query)

    return open_card


def test_a_site_with_no_cards_stored_searches_the_starter_pool(client):
    Edition.objects.all().delete()
    assert "Raio Lightning Bolt R" in words(client.get("/cards/?q=raio&lang=pt"))
    assert "no rules text or printings to search" in words(
        client.get("/cards/?text=damage&lang=en")
    )


def test_paging_keeps_the_search(client, monkeypatch):
    monkeypatch.setattr(search, "CARDS_A_PAGE", 2)
    assert 'href="?q=ember&amp;page=2#results"' in client.get("/cards/?q=ember").text
    assert "Ash and Ember" in words(client.get("/cards/?q=ember&page=99"))


def test_a_misspelt_search_offers_similar_names(client):
    assert "Similar names: Ember Tyrant" in words(client.get("/cards/?q=ember+tirant"))


def test_a_bad_filter_is_explained_and_the_name_is_kept(client):
    answer = client.get("/cards/?q=ember&format=historic")
    assert "does not say what is legal in Historic" in words(answer)
    assert 'value="ember f:historic"' in answer.text


@pytest.mark.parametrize(
    ("query", "written"),
    [
        ({"color": ["R", "G"], "type": "Creature", "mana_value": 2}, "c:rg t:creature mv=2"),
        ({"q": "mv=1 ember -c:g", "mana_value": 5}, "ember -c:g mv=5"),
        ({"q": "ash or dawn", "format": "modern"}, "(ash or dawn) f:modern"),
        ({"color": ["Water"], "text": "fly"}, "civ:water (fo:fly or t:fly)"),
    ],
)
def test_the_small_form_writes_the_query(client, query, written):
    form = client.get("/cards/", query).context["form"]
    assert (form["q"].value(), form.errors, form.has_filters) == (written, {}, False)


def test_the_page_says_what_it_searched_for(client):
    text = words(client.get("/cards/", {"q": "t:dragon s:xyz"}))
    assert "Searched for: type contains “dragon” and printed in the set “xyz”." in text
    assert "No set has the code “xyz”." in text


def test_a_broken_query_is_marked_where_it_breaks(client):
    page = client.get("/cards/", {"q": "c:r usd<b> ember"}).text
    assert "c:r <mark>usd&lt;b&gt;</mark> ember" in page
    assert "at character 5" in page


def test_every_example_is_a_query_that_runs(client):
    for example in search.EXAMPLES:
        assert client.get("/cards/", {"q": example}).context["form"].errors == {}


@pytest.mark.parametrize("name", ["Dawn // Dusk?", "Dawn / Dusk?", "Aurora", "dawn"])
def test_a_card_opens_under_any_of_its_names(open_card, name):
    assert "<title>Dawn // Dusk? ·" in open_card(name).text


def test_card_text_stays_text_with_symbols_drawn_and_keywords_linked(open_card):
    page = open_card("Ember Tyrant").text
    assert "&lt;b&gt;damage" in page
    assert 'aria-label="Tap symbol"' in page
    assert f'<a href="{reverse("rules:entry", args=["magic", "flying"])}">Flying</a>' in page


def test_a_card_shows_its_names_and_printings(open_card):
    text = words(open_card("Ember"))
    assert "German Glüh Japanese 残り火" in text
    assert "First Set ONE&nbsp;7 Rare 2020" in text


def test_legality_is_todays_and_never_claimed_without_data(open_card):
    AnnouncedBan.objects.create(
        card="Ember", format="modern", status="banned", effective=date(2026, 5, 9)
    )
    text = words(open_card("Ember"))
    assert "Modern Banned" in text
    assert "Legacy No data" in text
    assert "9 May 2026 Modern Banned" in text


def test_the_japanese_game_goes_by_the_hall_of_fame(open_card):
    assert "(Japanese rules) No data" in words(open_card("Tidal Sentry", "duel-masters"))
    HallOfFameEntry.objects.create(card="Tidal Sentry", limit=1)
    assert "(Japanese rules) Restricted" in words(open_card("Tidal Sentry", "duel-masters"))


def test_a_playtest_card_that_shares_a_name_is_one_tap_from_the_real_one(open_card, install_cards):
    install_cards([card("Ember", text="Untested.", legalities={}), card("Ember", text="Real.")])
    page = open_card("Ember").text
    assert ("Real." in page, 'href="?which=2"' in page) == (True, True)
    assert "Untested." in open_card("Ember", which=2).text


def test_a_token_has_no_legality(open_card, install_cards):
    install_cards([card("Goblin", "Token Creature — Goblin", layout="token")])
    assert "not a card that goes in a deck" in words(open_card("Goblin"))


@pytest.mark.parametrize(("game", "name"), [("magic", "<i>\0"), ("chess", "Ember")])
def test_an_unknown_card_is_not_found(open_card, game, name):
    answer = open_card(name, game)
    assert (answer.status_code, "<i>" in answer.text) == (404, False)


def test_the_admin_finds_cards_and_shows_the_datas_date_and_the_last_import(admin_client):
    ImportRun.objects.create(origin="cards.gz", stage="failed", failure="bad_file", detail="Cut.")
    assert "1 result" in words(admin_client.get("/admin/cards/cardrow/?q=gluh"))
    assert "magic scryfall 6 8 May 2026" in words(admin_client.get("/admin/cards/edition/"))
    assert "not a card file. Cut." in words(admin_client.get("/admin/cards/importrun/"))
    assert admin_client.get("/admin/cards/cardrow/add/").status_code == 403


def test_the_admin_links_a_card_to_its_page(admin_client):
    row = Edition.objects.get(game="duel-masters").rows.get()
    page = admin_client.get(f"/admin/cards/cardrow/{row.id}/change/").text
    assert "/cards/duel-masters/Tidal%20Sentry" in page
