import re
from urllib.parse import quote

import pytest
from django.utils.html import escape
from pytest_django.asserts import assertContains, assertNotContains

from rules.reference.content import site_glossary
from rules.reference.links import entry_url
from tests.rules.editions import CITED

pytestmark = pytest.mark.django_db


def entry_links(page):
    return re.findall(r'href="(/glossary/[a-z-]+/[a-z0-9-]+/)"', page.text)


@pytest.mark.parametrize("order", ["", "topic"])
@pytest.mark.parametrize("game", [None, "duel-masters"])
def test_browsing_lists_each_entry_of_the_chosen_game_once(client, order, game):
    page = client.get("/glossary/", {"order": order, "game": game or ""})
    assert sorted(entry_links(page)) == sorted(map(entry_url, site_glossary().of_game(game)))


def test_a_to_z_follows_the_readers_language_and_ignores_accents(client):
    links = entry_links(client.get("/glossary/", headers={"Accept-Language": "pt-BR"}))
    atropelar, impeto, voar = (
        links.index(f"/glossary/magic/{slug}/") for slug in ("trample", "haste", "flying")
    )
    assert atropelar < impeto < voar


def test_an_entry_shows_all_its_parts_in_the_readers_language(client):
    entry = site_glossary().get("magic", "trample")
    wording = entry.wordings["de"]
    page = client.get("/glossary/magic/trample/?lang=de")
    for text in (wording.definition, wording.example, wording.misconceptions[0].truth):
        assertContains(page, escape(text))
    for text in ("Oft missverstanden", "Atropelar", 'href="/cite/CR%20702.19/"'):
        assertContains(page, text)
    related = [f"/glossary/magic/{slug}/" for slug in entry.related]
    assert entry_links(page)[-len(related) :] == related


def test_a_shared_word_leads_to_the_other_game_and_unofficial_terms_are_marked(client):
    page = client.get("/glossary/duel-masters/summoning-sickness/?lang=pt")
    assertContains(page, "Em comparação com Magic")
    assertContains(page, 'href="/glossary/magic/summoning-sickness/"')
    assertContains(page, "não oficial ou não verificado")


def test_the_side_by_side_view_has_each_language_with_its_own_labels(client):
    page = client.get("/glossary/magic/trample/languages/")
    for wording in site_glossary().get("magic", "trample").wordings.values():
        assertContains(page, escape(wording.definition))
    assertContains(page, "Beispiel")


def test_a_term_that_two_languages_share_is_shown_once_in_a_hit(client):
    page = client.get("/glossary/results/", {"q": "blocken", "game": "duel-masters"})
    assertContains(page, '/blocker/" lang="en">Blocker</a>')
    assertNotContains(page, 'lang="de"><mark>Blocker</mark></span>')


@pytest.mark.parametrize("path", ["magic/nonsense/", "chess/trample/", "magic/nothing/languages/"])
def test_an_unknown_entry_is_not_found(client, path):
    assert client.get(f"/glossary/{path}").status_code == 404


@pytest.mark.parametrize("route", ["/glossary/", "/glossary/results/"])
def test_a_word_of_another_language_is_marked_beside_the_readers_term(client, route):
    page = client.get(route, {"q": "atropelar"})
    assert entry_links(page)[0] == "/glossary/magic/trample/"
    assertContains(page, '<span class="muted" lang="pt"><mark>Atropelar</mark></span>')


def test_a_miss_offers_near_terms(client):
    page = client.get("/glossary/", {"q": "vijjilanz"})
    assertContains(page, "Did you mean")
    assert entry_links(page)[0] == "/glossary/magic/vigilance/"


@pytest.mark.parametrize("query", ["trample", "Trampelschaden"])
def test_the_imported_rules_are_searched_below_the_glossary(client, import_rules, query):
    import_rules(CITED)
    html = client.get("/glossary/", {"q": query}).text
    assert html.index("/glossary/magic/trample/") < html.index('href="/rules/702.19a/')


def test_magics_rules_are_left_out_of_a_duel_masters_search(client, import_rules):
    import_rules(CITED)
    assertContains(client.get("/glossary/?q=deck"), "In the official rules")
    assertNotContains(client.get("/glossary/?q=deck&game=duel-masters"), "In the official rules")


@pytest.mark.parametrize(
    "query",
    ["", "  ", "?", "\0", '"><zz onx=1>', "{{ 7 }} %s %(x)s", "(a* OR [b", "zq " * 9000, "ﷺ" * 200],
    ids=lambda query: ascii(query[:12]),
)
def test_any_query_gets_a_calm_page(client, import_rules, query):
    import_rules(CITED)
    page = client.get("/glossary/", {"q": query, "game": query[:20], "cited": query[:20]})
    assertContains(page, "Rules glossary")
    assertNotContains(page, "<zz")


@pytest.mark.parametrize(
    ("query", "is_offered"),
    [
        ("Lightning Bolt", False),
        ("Mana Sprocket", True),
        ("qqq&zzz", True),
        ("trample", False),
        ("702.19", False),
    ],
)
def test_a_query_that_names_no_entry_or_card_is_offered_to_the_card_search(
    client, query, is_offered
):
    page = client.get("/glossary/", {"q": query})
    assert (f'href="/cards/?q={quote(query)}"' in page.text) is is_offered
