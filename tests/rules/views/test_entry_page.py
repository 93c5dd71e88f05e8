import re

import pytest
from django.template import Context, Template
from django.utils import translation
from django.utils.html import strip_tags
from pytest_django.asserts import assertContains

from cards import catalogue
from cards.legality.pool.card import Game
from cards.wording import subjects
from rules.glossary.entry import DUEL_MASTERS, MAGIC
from rules.glossary.jargon import JargonFinder
from rules.reference.content import site_glossary
from tests.languages import LANGUAGES

pytestmark = pytest.mark.django_db


def page_of(client, slug, query=""):
    return client.get(f"/glossary/magic/{slug}/{query}")


def jargon(text, language="en", slug="goad"):
    glossary = site_glossary()
    found = JargonFinder(glossary, glossary.get(MAGIC, slug), language).find(text)
    return [(text[start:end], entry.slug) for start, end, entry in found]


def render(source, **context):
    return Template(source).render(Context(context))


def test_the_plain_sentence_comes_before_the_exact_rule(client):
    text = strip_tags(page_of(client, "haste").text.partition("<h1")[2])
    assert text.index("can attack as soon as it arrives") < text.index("summoning sickness")


def test_jargon_is_linked(client):
    link = '<a href="/glossary/magic/summoning-sickness/">summoning sickness</a>'
    assertContains(page_of(client, "haste"), link)


def test_jargon_is_found_once_in_its_longest_form():
    assert jargon("Permanents with double strike, and a permanent in the draw step") == [
        ("Permanents", "permanent"),
        ("double strike", "double-strike"),
        ("draw step", "draw-step"),
    ]
    assert jargon("des Stapels", "de") == [("Stapels", "stack")]


def test_everyday_words_and_the_entrys_own_term_are_not_jargon():
    assert jargon("A player may support a modern card with haste.", slug="haste") == []


@pytest.mark.parametrize("view", ["", "languages/"])
@pytest.mark.parametrize("slug", ["summoning-sickness", "total-cost", "tap"])
def test_symbols_are_drawn_and_card_marks_are_gone(client, slug, view):
    body = page_of(client, slug, view).text.partition("<h1")[2]
    assert 'class="mana' in body
    assert re.findall(r"\{\w+\}|\[\[", body) == []


def test_an_example_links_its_card(client):
    assertContains(page_of(client, "holding-priority"), 'href="/cards/magic/Lightning%20Bolt"')


def test_a_card_is_named_as_it_is_printed_in_the_readers_language():
    pool = catalogue.current().pools[Game.MAGIC]
    printed = pool.get("Forest").name_in("de")
    with translation.override("de"):
        link = render('{% load card_mentions %}{% card_mention "magic" "Forest" %}')
    assert strip_tags(link) == printed == "Wald"


def test_a_card_that_the_site_lacks_is_not_linked():
    text = render('{% load card_mentions %}{% card_mention "magic" name %}', name="<No Such>")
    assert text == '<i lang="en">&lt;No Such&gt;</i>'


def test_foreign_terms_are_shown_and_the_unverified_are_marked(client):
    entries = [entry for entry in site_glossary().of_game("magic") if "ru" in entry.names]
    for verified, after in (True, "</dd>"), (False, ' <span class="badge'):
        entry = next(each for each in entries if each.names["ru"].verified is verified)
        term = f'<strong lang="ru">{entry.names["ru"].text}</strong>'
        assertContains(page_of(client, entry.slug), term + after)


def test_the_notice_of_a_missing_rule_stands_above_the_explanation(client):
    text = page_of(client, "trample", "?cited=CR+702.19b").text
    assert text.index("does not hold the official text") < text.index('class="summary"')


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_entry_opens_with_one_short_sentence(language):
    lengths = {e.slug: len(e.wordings[language].summary.split()) for e in site_glossary().entries}
    assert [slug for slug, words in lengths.items() if not 0 < words <= 30] == []


@pytest.mark.parametrize(
    ("rule", "code", "entry"),
    [
        ("CR 100.2a", "deck_too_small", "magic/deck-size"),
        ("CR 100.2a", "too_many_copies", "magic/copy-limit"),
        ("CR 100.6", "banned", "magic/banned"),
        ("MTR 6.2", "restricted", "magic/restricted"),
        ("DM 100.2a", "restricted", "duel-masters/hall-of-fame"),
        ("DM 115.3", "", "duel-masters/battle"),
        ("DM 509.2", "", "duel-masters/break"),
        ("CR 305.6", "", "magic/basic-land"),
    ],
)
def test_a_citation_opens_the_entry_for_its_subject(client, rule, code, entry):
    link = render("{% load reports %}{% rule_link rule code %}", rule=rule, code=code)
    address = re.search(r'href="([^"]+)"', link)[1]
    assert client.get(address).url.startswith(f"/glossary/{entry}/")


def test_an_unknown_subject_leads_to_the_rules_own_entry(client):
    assert client.get("/cite/CR 702.19/?about=nothing").url.startswith("/glossary/magic/trample/")


def test_every_subject_is_an_entry():
    tables = {MAGIC: subjects.MAGIC_SUBJECTS, DUEL_MASTERS: subjects.DUEL_MASTERS_SUBJECTS}
    get = site_glossary().get
    assert [s for game, table in tables.items() for s in table.values() if not get(game, s)] == []


def test_a_discard_pile_is_not_linked_to_the_stack(client):
    page = page_of(client, "mill", "?lang=pt")
    assertContains(page, "para a pilha de descarte.</p>")
